import re

import pytest

from screens.away import take_home
from tests.case.preparing import prepare, upload
from tests.play.test_portraits import give_portrait
from tests.table import operative, text_of


def taken(person, character=None):
    response = person.get("take-home", character or person.character)
    assert response["Content-Disposition"].startswith("attachment")
    return response.content.decode()


def test_it_holds_the_sheet_handouts_and_recap_and_refers_to_nothing_else(table):
    table.gm.post("show-handout", prepare(table, text="The lungs held ||seawater||.", files=upload()))
    table.okafor.roll("forensics", 11)
    give_portrait(table.okafor)
    page = taken(table.okafor)
    assert '<img class="face" src="data:image/webp;base64,' in page
    assert all(words in text_of(page) for words in ("Sister", "The lungs held", "1 of 1 succeeded"))
    assert '<img src="data:image/webp;base64,' in page
    assert "<script" not in page
    assert "@import" not in page
    assert not re.findall(r'(?:src="|href="|url\(")(?!data:|#)', page)


def test_it_holds_nothing_that_the_player_may_not_see_even_when_the_gm_saves_it(table):
    on_paper = table.add(operative("Tanaka", gm_notes="Is a mole", stats={"POW": 17}, san=83))
    table.gm.post("change-setting", "hide_sanity", value="on")
    table.gm.post("show-handout", prepare(table, text="The lungs held ||seawater||."))
    table.gm.post("show-handout", prepare(table, "For Reyes"), who=table.reyes.character.id)
    prepare(table, "Unshown")
    for page in taken(table.okafor), taken(table.gm, table.okafor.character), taken(table.gm, on_paper):
        assert "Autopsy" in page
        assert not re.findall("seawater|For Reyes|Unshown|Is a mole|>83<", page)
    assert "For Reyes" in taken(table.gm, table.reyes.character)


def test_a_picture_with_no_room_is_said_to_be_left_out(table, monkeypatch):
    table.gm.post("show-handout", prepare(table, files=upload()))
    monkeypatch.setattr(take_home, "ROOM_IN_A_FILE", 10)
    assert "no room for 1 picture" in taken(table.okafor)


@pytest.mark.parametrize("route", ["kept-copy", "take-home"])
def test_a_copy_is_dated_in_the_phones_time_zone(table, route):
    for zone, shown in ("Asia/Tokyo", "JST"), ("../nowhere", "UTC"), ("", "UTC"):
        assert f" {shown}." in text_of(table.okafor.get(route, table.okafor.character, zone=zone))


def test_the_first_view_asks_for_the_keeping_only_on_https(table):
    path = table.okafor.path("sheet", table.okafor.character)
    assert b"keeping.js" not in table.okafor.client.get(path).content
    assert b"keeping.js" in table.okafor.client.get(path, secure=True).content
