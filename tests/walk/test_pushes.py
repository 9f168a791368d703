"""A common action sends what it changed, and has nothing that is in view read again."""

import re

import pytest

from campaigns.live.messages import Listener, Rendering
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rolls.models import Ask
from tests.table import operative, text_of
from tests.walk.test_without_a_browser import difference
from tests.walk.window import Window

HIDDEN = ".pane:not(.showing, .usual) [data-src]"


@pytest.fixture
def windows(table):
    gm, okafor = table.gm, table.okafor
    return [
        Window("the panel", gm.path("panel"), gm.seat, gm.user),
        Window("the sheet", okafor.path("sheet", okafor.character), okafor.seat, okafor.user),
    ]


def heard_by(table, window, entry_id):
    listener = Listener(Viewer(table.now(), window.seat), window.page.body.attributes["data-page"])
    return Rendering(Entry.objects.get(id=entry_id)).html(listener)


def read_again(table, window, response):
    html = heard_by(table, window, response["Fieldsheet-Entry"])
    hidden = {part.id for part in window.page.css(HIDDEN)}
    return [part.id for part in window.outdated_by(html) if part.id not in hidden]


def keep_up(table, windows, *actions):
    for action in actions:
        before = table.now().last_seq
        action()
        for window in windows:
            window.hear(table.campaign.id, after=before)
            assert not (found := difference(window)), found


def call_on(table, *people):
    return table.gm.post("call-for", who=[each.id for each in people], key="search", name="Search")


def test_common_actions_need_no_second_request(table, windows):
    okafor = table.okafor
    for response in (
        okafor.roll("search", 90),
        okafor.do("change-resource", resource="HP", step=-1),
        okafor.do("change-resource", resource="WP", step=-1),
        okafor.post("undo", okafor.roll("alertness", 90)["Fieldsheet-Entry"]),
        okafor.do("test-sanity", loss="1/1D6", source="violence", dice=[2]),
        call_on(table, okafor.character),
        okafor.do("answer", Ask.objects.get(), dice=[90]),
    ):
        assert [read_again(table, window, response) for window in windows] == [[], []]


@pytest.mark.parametrize(("name", "counts"), [("HP", [3, 2, 0, 5]), ("WP", [3, 2, 5]), ("SAN", [46, 0, 30])])
def test_pages_follow_a_resource_across_its_thresholds(table, windows, name, counts):
    keep_up(table, windows, lambda: call_on(table, table.okafor.character))
    for count in counts:
        change = {"resource": name, "value": count, "how": "set"}
        keep_up(
            table,
            windows,
            lambda change=change: table.gm.post("change-resource", table.okafor.character, **change),
        )


def test_a_hidden_skill_comes_and_goes_with_its_mark(table, windows):
    rating = table.okafor.rating("Ride")
    keep_up(
        table,
        windows,
        lambda: table.gm.post("change-listing", key=rating.key, name="Ride", base=rating.value, hidden="on"),
        lambda: table.okafor.do("set-mark", rating, marked="on"),
        lambda: table.okafor.do("set-mark", rating),
    )


def undo_latest(table):
    table.gm.post("undo", table.campaign.entries.filter(quiet=False).latest("seq").id)


def test_a_moment_comes_back_when_the_end_of_its_game_session_is_undone(table, windows):
    keep_up(
        table,
        windows,
        lambda: table.okafor.do("change-resource", resource="HP", step=-10),
        lambda: table.gm.post("improve", number=1),
        lambda: undo_latest(table),
    )
    assert "Go on" in windows[1].page.text()


def test_an_edit_of_several_things_reads_the_same_once_it_is_undone(table, windows):
    keep_up(table, windows, lambda: table.okafor.do("set-stat", "POW", value=8), lambda: undo_latest(table))


def test_a_sheet_hears_of_a_call_on_its_players_other_character(table):
    okafor = table.okafor
    second = table.add(operative("Voss"), okafor.seat)
    window = Window("the sheet", okafor.path("sheet", okafor.character), okafor.seat, okafor.user)
    keep_up(table, [window], lambda: call_on(table, second))
    assert "Voss is asked for a roll" in window.page.text()


def test_nobody_gets_another_players_vitals_by_naming_their_sheet(table):
    response = table.okafor.do("change-resource", resource="HP", step=-1)
    called = call_on(table, table.okafor.character)
    nosy = Listener(Viewer(table.now(), table.reyes.seat), f"sheet:{table.okafor.character.id}")
    for each in (response, called):
        html = Rendering(Entry.objects.get(id=each["Fieldsheet-Entry"])).html(nosy)
        assert "vital" not in html
        assert "prompt" not in html


def test_parts_can_share_a_request(table):
    response = table.gm.get("panel-part", "party,who-has")
    assert re.findall(r'<div id="([\w-]+)" data-src', response.text) == ["party", "who-has"]
    assert "Okafor" in text_of(response)
    assert table.gm.get("panel-part", "party,nothing").status_code == 404
