"""Setting a task: finding it, its preview, and what is then recorded."""

import pytest

from rolls.models import Ask
from tests.table import operative, text_of

DIALECT = {"key": "TRAINING:a rare dialect", "name": "A rare dialect"}
SKIING = {"key": "TRAINING:skiing", "name": "Skiing", "uses": "athletics"}


def ids(*people):
    return [person.character.id for person in people]


def form(table, **query):
    return " ".join(table.gm.get("panel-part", "task", **query).content.decode().split())


@pytest.mark.parametrize(
    "query",
    [
        {"find": "Science (Physics)"},
        {"find": "science physics"},
        {"key": "science", "type": "physics"},
        {"key": "science (physics)", "name": "Science (Physics)"},
    ],
)
def test_a_type_that_nobody_has_can_be_a_task_with_near_types(table, query):
    table.player(operative("Tanaka", {"Science (Biology)": 60}))
    table.player(operative("Lund", {"Science (Chemistry)": 50}))
    shown = table.gm.part("task", **query)
    assert shown.startswith("Science (Physics)")
    assert "Tanaka: Science (Biology) 60" in shown
    assert "Lund: Science (Chemistry) 50" in shown


def test_an_unknown_name_is_asked_about_and_can_be_a_training(table):
    assert "What is “Hang gliding”?" in table.gm.part("task", find="Hang gliding")
    assert "Which type?" in table.gm.part("task", find="pilot")
    opened = form(table, key="TRAINING:", name="Hang gliding")
    assert 'value="TRAINING:hang gliding"' in opened
    assert "Price for Okafor, Reyes" in opened


def test_the_gm_picks_the_language_of_a_rare_dialect(table):
    okafor = table.okafor
    assert "Foreign Language (French) Foreign Language (Russian)" in table.gm.part("task", **DIALECT)
    task = DIALECT | {"uses": "foreign language (russian)", "price": "lower-chance", "penalty": 20}
    table.gm.post("call-for", **task, who=ids(okafor, table.reyes))
    assert "Foreign Language (Russian) −20 untrained roll 10 or lower" in okafor.part("prompts")
    assert "Foreign Language (Russian) is at 0, so Reyes cannot try it" in table.reyes.part("prompts")


def test_a_dialect_of_one_language_is_no_help_with_another(table):
    table.okafor.do("add-training", name="A rare dialect", uses="foreign language (french)")
    assert "Price for Reyes," in table.gm.part("task", **DIALECT)
    assert "Price for Okafor, Reyes" in table.gm.part("task", **DIALECT, uses="foreign language (russian)")


def test_finding_leads_to_the_stat_and_fills_in_needs(table):
    assert table.gm.part("task", find="common knowledge").startswith("INT")
    assert "common knowledge" in table.gm.get("panel-part", "who-has").content.decode()
    for query in ({"find": "Forensics 35"}, {"key": "forensics", "find": "foren 35"}):
        assert 'name="needs" value="35"' in form(table, **query)
        assert "Okafor 40 manages Reyes 30 falls short" in table.gm.part("task", **query)


@pytest.mark.parametrize(
    ("task", "needs", "has", "manages"),
    [
        (SKIING | {"price": "no-chance"}, 20, 0, False),
        (SKIING | {"price": "drawback", "drawback": "Slow"}, 30, 30, True),
        (SKIING | {"price": "lower-chance", "penalty": 10}, 20, 20, True),
        (SKIING | {"price": "lower-chance", "penalty": 20}, 20, 10, False),
        (SKIING | {"price": "stat-test", "stat": "DEX"}, 50, 50, True),
        ({"key": "forensics", "name": "Forensics", "modifier": "+20"}, 50, 50, True),
        ({"key": "forensics", "name": "Forensics", "modifier": "-20"}, 30, 10, False),
        ({"key": "pharmacy", "name": "Pharmacy", "modifier": "+40"}, 10, 0, False),
        ({"key": "INT", "name": "INT", "modifier": "-20"}, 7, 6, False),
    ],
)
def test_the_preview_of_no_roll_says_what_is_then_recorded(table, task, needs, has, manages):
    given = task | {"who": ids(table.reyes), "needs": needs, "reason": ""}
    assert f"Reyes {has} {'manages' if manages else 'falls short'}" in table.gm.part("task", **given)
    reply = text_of(table.gm.post("judge", **given))
    assert ("Managed" if manages else "Fell short") in reply
    assert f"needs {needs}, has {has}" in reply


def test_no_roll_keeps_its_modifier_and_the_gms_reason(table):
    task = {"key": "forensics", "name": "Forensics", "modifier": "-20", "reason": "The stain is old"}
    table.gm.post("judge", **task, who=ids(table.reyes), needs=20)
    assert "Forensics −20, no roll" in table.reyes.part("journal")
    assert "The stain is old" in table.gm.part("journal")
    assert "The stain is old" not in table.reyes.part("journal")


def test_a_secret_roll_names_who_could_not_try(table):
    tanaka = table.player(operative("Tanaka"))
    table.gm.post("roll-in-secret", key="forensics", name="Forensics", who=ids(table.okafor, tanaka))
    assert "Forensics is at 0, so Tanaka cannot try it." in table.gm.part("journal")


def test_an_npcs_skills_are_understood_as_on_import(table):
    table.gm.post("make-npc", text="Guard\nUnarmed 60, Firearm 61, driving 62")
    ratings = dict(table.campaign.characters.get(name="Guard").ratings.values_list("key", "value"))
    assert (ratings["unarmed combat"], ratings["firearms"], ratings["drive"]) == (60, 61, 62)
    assert "unarmed" not in ratings


def call(table, skill, *people):
    table.gm.post("call-for", key=skill.lower(), name=skill, who=ids(*people))


def test_an_earlier_calls_card_shows_its_last_answer_until_the_next_call(table):
    call(table, "Search", table.okafor)
    call(table, "Alertness", table.reyes)
    table.okafor.do("answer", Ask.objects.get(character=table.okafor.character), dice=[12])
    assert "Okafor 12 success" in table.gm.part("waiting")
    call(table, "Dodge", table.reyes)
    assert "Search" not in table.gm.part("waiting")


def test_nobody_waits_for_a_retired_operative(table):
    call(table, "Search", table.okafor, table.reyes)
    table.gm.post("retire", table.reyes.character, retired="on")
    assert "Reyes" not in table.gm.part("waiting")
    table.okafor.do("answer", Ask.objects.get(character=table.okafor.character), dice=[12])
    assert "Still open" not in table.gm.part("end")
