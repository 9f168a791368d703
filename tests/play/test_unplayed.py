"""What follows the stats before play, and which sheets show a hidden skill."""

import pytest

from sheets.models import Character
from tests.table import operative, text_of
from tests.transfer.moving import file_of, import_characters


def values(person):
    return person.has("HP"), person.has("WP"), person.has("SAN"), person.now().operative.breaking_point


def test_an_unplayed_sheet_follows_its_stats_through_a_typing_slip(table):
    reyes = table.reyes
    reyes.do("set-stat", "POW", value=1)
    table.gm.post("set-stat", reyes.character, "POW", value=16)
    reyes.do("set-stat", "CON", value=14)
    assert values(reyes) == (12, 16, 80, 64)
    for unnatural in (90, 9):
        reyes.do("set-rating", reyes.rating("Unnatural"), value=unnatural)
    assert values(reyes) == (12, 16, 80, 64)


def test_a_slip_in_cha_breaks_no_bond_before_play(table):
    nur = table.player(operative("Nur", bonds=[{"name": "Sister", "score": 10}]))
    for charisma in (1, 14):
        nur.do("set-stat", "CHA", value=charisma)
    assert nur.character.bonds.get().score == 14


def test_a_roll_ends_that_unless_the_player_cannot_know_of_it(table):
    reyes = table.reyes
    table.gm.post("roll-in-secret", key="search", name="Search", who=[reyes.character.id])
    reyes.do("set-stat", "POW", value=12)
    reyes.roll("search", 5)
    reyes.do("set-stat", "POW", value=16)
    assert values(reyes) == (10, 12, 60, 48)


def test_a_new_base_does_not_change_which_sheets_show_a_hidden_skill(table):
    for base in (20, 40, 30):
        table.gm.post("change-listing", key="search", name="Search", base=base, hidden="on")
        newcomer = table.player(operative(f"Newcomer {base}"))
        people = (table.okafor, table.reyes, newcomer)
        sheets = [person.get("sheet", person.character).content.decode() for person in people]
        assert ["Roll Search" in sheet for sheet in sheets] == [True, False, False]
        printed = [text_of(person.get("print-character", person.character)) for person in people]
        assert ["Search" in page for page in printed] == [True, False, False]


def test_namesakes_print_their_own_hidden_skills(table):
    table.gm.post("change-listing", key="search", name="Search", base=20, hidden="on")
    table.gm.post("change-listing", key="search", name="Search", base=40, hidden="on")
    namesake = table.player(operative("Nur"))
    Character.objects.filter(id=namesake.character.id).update(name="Reyes")
    for person in (table.reyes, namesake):
        assert "Search" not in text_of(person.get("print-character", person.character))


@pytest.mark.parametrize(
    ("past", "after"),
    [
        ({}, (12, 14, 70, 56)),
        ({"san": 44, "breaking_point": 40}, (10, 10, 44, 40)),
        ({"breaking_point": 30}, (10, 10, 50, 30)),
        ({"hp": 4}, (4, 10, 50, 40)),
        ({"disorders": [{"name": "Paranoia"}]}, (10, 10, 50, 40)),
    ],
)
def test_an_imported_veteran_keeps_their_values(table, past, after):
    import_characters(table.reyes, file=file_of({"name": "Nur", **past}))
    table.reyes.character = table.campaign.characters.get(name="Nur")
    table.reyes.do("set-stat", "POW", value=14)
    table.reyes.do("set-stat", "CON", value=14)
    assert values(table.reyes) == after


def test_the_breaking_point_never_moves_without_san(table):
    table.reyes.do("change-resource", resource="SAN", step=-5)
    table.reyes.do("set-stat", "POW", value=14)
    assert values(table.reyes) == (10, 14, 45, 40)


def test_a_session_played_with_dice_that_nobody_entered_counts(table):
    table.reyes.do("change-resource", resource="HP", step=-1)
    table.gm.post("improve", number=1)
    table.reyes.do("set-stat", "POW", value=14)
    assert values(table.reyes) == (9, 10, 50, 40)
