from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.pool import odds
from rules.pool.files import write
from tests.pool.cast import HEXING, character, largest_universe, roll


def queries(table):
    counts = []
    for person, name, arguments in (
        (table.gm, "panel", []),
        (table.gm, "panel-part", ["end"]),
        (table.gm, "recap", []),
        (table.gm, "universe", []),
        (table.wren, "sheet", [table.wren.character]),
    ):
        with CaptureQueriesContext(connection) as captured:
            assert person.get(name, *arguments, skill="Rigging").status_code == 200
        counts.append(len(captured))
    return counts


def test_query_counts_do_not_grow_with_the_table(table):
    def busy(person):
        roll(person, [1, 3, 4, 6])
        person.do("propose", skill="Lore")
        table.gm.post("call-for-challenge", who=person.character.id, skill="Charm", needs=1)

    busy(table.wren)
    queries(table)  # the first requests also renew the sign-ins
    few = queries(table)
    for number in range(5):
        table.gm.post("save-universe-skill", **HEXING | {"name": f"Hex {number}"})
        busy(table.player(character(f"Hand {number}", ["Rigging"])))
    assert queries(table) == few


def test_the_largest_universe_works_out_odds_only_for_the_skills_that_are_open(table):
    universe, wren = largest_universe(), table.wren
    table.gm.post("replace-universe", file=write(universe))
    odds._ways.cache_clear()
    assert wren.part("skills").count("Needs 2 ·") == 1
    opened = wren.part("skills", opened=universe.skills[70].name)
    assert (opened.count("Needs 2 ·"), opened.count("Needs 2")) == (2, 100)
    assert odds._ways.cache_info().misses == 4  # with and without upgrades
