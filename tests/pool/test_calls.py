"""Calls, help and proposals, and what waits while other things change."""

import pytest

from tests.pool.cast import amounts, roll, waiting
from tests.table import text_of


def call(table, *people, **terms):
    who = [person.character.id for person in people]
    return table.gm.post("call-for-challenge", **{"who": who, "skill": "Rigging", "needs": 2} | terms)


@pytest.mark.parametrize("picked", [1, 2])
def test_a_roll_of_the_called_skill_answers_the_call_on_its_terms(table, picked):
    wren = table.wren
    call(table, wren, help_dice=2)
    assert "Rigging Competent · 6 dice" in wren.part("skills")
    rolled = roll(wren, [5, 5, 3, 3, 3, 3], needs=picked)
    assert "4 Successes, needs 2 · help +2" in text_of(rolled)
    assert "asks" not in wren.part("prompts")
    assert "Only the Conductor" in wren.refused("undo", rolled["Fieldsheet-Entry"])


def test_a_roll_of_another_skill_leaves_the_call_waiting(table):
    call(table, table.wren)
    roll(table.wren, [5, 5, 3, 3], "Lore")
    assert "Rigging, needs 2" in table.wren.part("prompts")


def test_help_goes_to_one_character_from_a_named_helper(table):
    wren, ibsen = table.wren, table.ibsen
    helping = {"help_dice": 2, "helper": "Ibsen", "helped": wren.character.id}
    odds = table.gm.part("task-odds", skill="Rigging", **helping)
    assert "Wren 6 dice" in odds
    assert "Ibsen 1 die" in odds
    call(table, wren, ibsen, **helping)
    assert "help +2 from Ibsen for Wren" in table.gm.part("waiting")
    assert "Rigging, needs 2, help +2 from Ibsen 6 dice" in wren.part("prompts")
    assert "Rigging, needs 2 1 die" in ibsen.part("prompts")
    wren.do("answer", wren.character.asks.get(), dice=[1, 5, 5, 3, 3, 3])
    assert "help +2 from Ibsen" in text_of(wren.do("finish-challenge", waiting(wren)))


def test_help_that_reaches_nobody_is_refused(table):
    task = {"who": table.wren.character.id, "skill": "Lore", "needs": 1, "help_dice": 1}
    for route in ("call-for-challenge", "challenge-in-secret"):
        assert "only help somebody else" in table.gm.refused(route, **task, helper="Wren")
        assert "not ticked" in table.gm.refused(route, **task, helped=table.ibsen.character.id)


def test_an_answered_proposal_is_undone_only_after_its_call(table):
    wren = table.wren
    proposed = wren.do("propose", skill="Rigging")
    called = call(table, wren)
    for person in (wren, table.gm):
        assert "Undo that first" in person.refused("undo", proposed["Fieldsheet-Entry"])
    table.gm.undo(called)
    wren.undo(proposed)
    assert "Rigging" not in table.gm.part("waiting")


def test_a_retired_character_holds_nothing_up(table):
    wren = table.wren
    roll(wren, [1, 3, 4, 6])
    wren.do("propose", skill="Lore")
    wren.do("retire", retired="on")
    assert wren.part("choice") == ""
    assert "Propose" not in wren.part("skills")
    assert "Wren" not in table.gm.part("waiting") + table.gm.part("end")
    wren.do("retire")
    assert "Wren is choosing" in table.gm.part("waiting")


def test_a_waiting_choice_names_resources_as_they_are_now(table):
    wren, gm = table.wren, table.gm
    roll(wren, [2, 2, 4, 5])
    gm.post("save-universe-resource", was="Gear", name="Scrap", maximum=3)
    gm.post("save-universe-resource", was="Endurance", name="Gear", maximum=6)
    assert "(lose 1 Gear) Spend 1 Scrap" in wren.part("choice")
    assert "upgraded for 1 Scrap" in text_of(wren.do("upgrade", waiting(wren), positions="2"))
    wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert amounts(wren) == [3, 3, 1]


def test_a_waiting_choice_drops_a_resource_that_has_gone(table):
    wren, gm = table.wren, table.gm
    roll(wren, [2, 2, 4, 5])
    gm.post("save-universe-skill", was="Rigging", remove="on")
    gm.post("save-universe-resource", was="Gear", remove="on")
    gm.post("save-universe-resource", was="Focus", name="Gear", maximum=5)
    assert "Spend" not in wren.part("choice")


def test_what_a_roll_came_to_outlasts_a_change_of_rules(table, monkeypatch):
    roll(table.wren, [5, 5, 3, 3])
    monkeypatch.setattr("rules.pool.challenge.Challenge.successes", 0)
    assert "3 Successes, needs 2" in table.gm.part("journal")
    assert "1 of 1 succeeded" in text_of(table.gm.get("recap"))


def test_mistyped_dice_are_corrected_only_until_a_choice_is_made(table):
    wren = table.wren
    call(table, wren, help_dice=1)
    wrong = roll(wren, [1, 1, 2, 2, 3])["Fieldsheet-Entry"]
    right = wren.post("correct-dice", wrong, dice=[1, 3, 4, 6, 3])["Fieldsheet-Entry"]
    assert (amounts(wren), wren.character.asks.get().answer_id) == ([3, 4, 2], right)
    own = table.ibsen.do("challenge", skill="Lore", needs=1, dice=[1, 5, 5, 5])["Fieldsheet-Entry"]
    table.gm.post("finish-challenge", table.ibsen.character, waiting(table.ibsen), chosen=[0])
    assert "rests on" in table.ibsen.refused("correct-dice", own, dice=[5, 5, 5, 5])


def test_corrected_dice_do_not_answer_a_later_call(table):
    wren = table.wren
    rolled = roll(wren, [3, 3, 3, 3], needs=1)["Fieldsheet-Entry"]
    call(table, wren)
    assert "needs 1" in text_of(wren.post("correct-dice", rolled, dice=[3, 3, 5, 5]))
    assert wren.character.asks.get().answer is None


def test_corrected_dice_keep_the_help_of_a_call_that_was_cleared_away(table):
    wren = table.wren
    call(table, wren, help_dice=1)
    rolled = roll(wren, [3, 3, 3, 3, 3])["Fieldsheet-Entry"]
    table.gm.post("close-call", wren.character.asks.get().call)
    assert "help +1" in text_of(wren.post("correct-dice", rolled, dice=[5, 5, 5, 5, 5]))


def test_dice_are_not_corrected_once_the_skill_has_another_number_of_them(table):
    wren = table.wren
    rolled = roll(wren, [3, 3, 3, 3])["Fieldsheet-Entry"]
    table.gm.post("set-competence", wren.character, skill="Rigging")
    assert "no longer be corrected" in wren.refused("correct-dice", rolled, dice=[5])


def test_a_tap_that_waited_offline_answers_no_later_call(table):
    wren = table.wren
    call(table, wren)
    tap = {"skill": "Rigging", "needs": 1, "dice": "3,3,3,3"}
    sent = wren.client.post(
        wren.path("challenge", wren.character), tap, headers={"Fieldsheet-Waited": "60000"}
    )
    assert "Fieldsheet-Entry" in sent
    assert wren.character.asks.get().answer is None
