"""What follows the stats before play, and which sheets show a hidden skill."""

from tests.table import operative, text_of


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
