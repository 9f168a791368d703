"""What a page asks of the database must not grow with the rest of the party, or with the past."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal import runs
from campaigns.journal.shares import shares_of
from campaigns.journal.trails import trail
from campaigns.models import Campaign, Entry
from sheets.models import Bond, Rating
from tests.play.test_history import end
from tests.play.test_lives import spend
from tests.table import operative


def queries_of(request):
    request()  # the first also renews the sign-in
    with CaptureQueriesContext(connection) as made:
        request()
    return len(made)


@pytest.fixture
def decoded(monkeypatch):
    """How many characters of JSON a request reads."""

    def measure(request):
        lengths, loads = [], json.loads

        def counting(text, **options):
            lengths.append(len(text))
            return loads(text, **options)

        with monkeypatch.context() as patch:
            patch.setattr(json, "loads", counting)
            request()
        return sum(lengths)

    return measure


def newcomers(table, count):
    return [table.player(operative(f"Player {number}", {"Search": 40})) for number in range(count)]


def improve(table, people):
    Campaign.objects.update(improvement="1")  # the usual die may give nothing
    for person in people:
        person.roll("search", 90)
    end(table)


def test_a_share_is_stored_only_where_the_entry_holds_more():
    hp, bond = {"subject": "a", "row": "resource"}, {"subject": "b", "row": "bond"}
    assert list(shares_of("ab", [hp, hp])) == [("a", "[resource]", None), ("b", "", None)]
    assert list(shares_of("ab", [hp, bond])) == [("a", "[resource]", [hp]), ("b", "[bond]", [bond])]


def test_a_trail_has_one_sheets_standing_changes_to_such_rows(table):
    okafor = table.okafor
    improve(table, [okafor, table.reyes])
    okafor.undo(okafor.do("set-rating", okafor.rating("Search"), value=70))
    spend(table, okafor, "HP", left=5)
    [own] = trail([okafor.character.id], Rating).values_list("own", flat=True)
    assert {change["subject"] for change in own} == {okafor.character.id}
    assert [change["before"] for change in own if change["field"] == "value"] == [40]
    assert not trail([okafor.character.id], Bond)


def test_a_life_and_its_bonds_read_nothing_of_the_others_improvement(table, decoded):
    okafor = table.okafor
    improve(table, [okafor, *newcomers(table, 5)])
    whole = len(json.dumps(table.campaign.entries.get(kind="improvement").changes))
    table.gm.post("open-home")
    assert 0 < decoded(lambda: okafor.part("life")) < whole / 4
    assert decoded(lambda: okafor.part("bonds")) < whole / 4
    assert decoded(lambda: table.gm.part("home-scenes")) < whole / 4


def test_a_recap_reads_no_improvement_of_other_game_sessions(table, decoded):
    def recap():
        return decoded(lambda: table.gm.get("recap", session=1))

    for _ in range(2):
        improve(table, [table.okafor])
    early = recap()
    improve(table, [table.okafor])
    assert recap() == early


def test_the_stamps_of_a_large_party_cost_no_more_queries(table):
    okafor = table.okafor
    improve(table, [okafor, table.reyes])
    few = queries_of(lambda: okafor.part("journal"))
    table.gm.post("undo", table.campaign.entries.get(kind="improvement"), confirmed="on")
    improve(table, newcomers(table, 4))
    assert okafor.part("journal").count("Improved") == 6
    assert queries_of(lambda: okafor.part("journal")) == few


def test_home_scenes_and_the_fallen_cost_no_more_queries_for_more_operatives(table):
    def counts():
        return [queries_of(lambda name=name: table.gm.part(name)) for name in ("home-scenes", "mourned")]

    table.gm.post("open-home")
    spend(table, table.reyes, "HP")
    few = counts()
    for number, person in enumerate(newcomers(table, 4)):
        spend(table, person, "HP", left=5 if number % 2 else 0)
    assert counts() == few


def test_a_game_sessions_marks_are_cleared_at_once(table):
    for person in table.okafor, table.reyes:
        person.roll("search", 90)
    with CaptureQueriesContext(connection) as made:
        end(table)
    assert sum(query["sql"].startswith('DELETE FROM "sheets_mark"') for query in made) == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL rightly scans tables this small")
def test_changes_and_runs_of_edits_are_found_by_their_indexes(table):
    party = [f"character {number}" for number in range(60)]
    assert "USING INDEX sheet_changes" in trail(party, Bond).explain()
    assert "INDEX sequels" in runs.without_earlier_edits(Entry.objects.all()).explain()
