from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.case.preparing import prepare
from tests.table import operative


def play_a_little(table, people):
    who = [person.character.id for person in people]
    for person in people:
        person.do("add-line", "weapons", name="Knife")
        person.undo(person.roll("search", 90))
        person.roll("search", 90)
        person.roll("drive", 90)
    table.gm.post("call-for", key="search", name="Search", who=who)
    for person in people[1:]:
        person.do("answer", person.character.asks.get(answer=None))
    table.gm.post("make-npc", text="Guard, Firearms 40", present="on")


def query_counts(table):
    gm, okafor = table.gm, table.okafor
    screens = table.campaign.played
    needs = {"handout": {"id": table.campaign.handouts.earliest("created").id}}
    requests = {
        "roll": lambda: okafor.roll("forensics", 90),
        "hp": lambda: okafor.do("change-resource", resource="HP", step=-1),
        "sheet": lambda: okafor.get("sheet", okafor.character),
        "edit": lambda: okafor.get("edit", okafor.character),
        "lobby": lambda: okafor.get("lobby"),
        "panel": lambda: gm.get("panel"),
        "recap": lambda: gm.get("recap"),
        **{
            f"sheet {name}": lambda name=name: okafor.part(name, **needs.get(name, {}))
            for name in screens.sheet.parts
        },
        **{
            f"panel {name}": lambda name=name: gm.part(
                name, character=okafor.character.id, key="search", **needs.get(name, {})
            )
            for name in screens.panel.parts
        },
    }
    counts = {}
    for name, request in requests.items():
        with CaptureQueriesContext(connection) as queries:
            request()
        counts[name] = len(queries)
    return counts


def test_query_counts_do_not_grow_with_skills_players_or_history(table):
    table.gm.post("show-handout", prepare(table, text="It holds ||ice||."))
    play_a_little(table, [table.okafor, table.reyes])
    query_counts(table)  # the first pages also renew the sign-ins
    small = query_counts(table)
    for number in range(20):
        table.okafor.do("add-skill", family="Art", name=f"Style {number}", value=30)
    play_a_little(table, [table.player(operative(f"Player {number}")) for number in range(6)])
    assert query_counts(table) == small
