"""Which call or attack a tap on a skill answers, when things moved on before it arrived or was corrected."""

from datetime import timedelta

import pytest
from django.db.models import F

from rolls.models import Ask, WaitingAttack
from tests.play.fighting import attack
from tests.play.test_attacks import app_dice, fight
from tests.table import text_of

__all__ = ["app_dice", "fight"]

ENTRY = "Fieldsheet-Entry"
MINUTE = 60_000


def ask_for_dodge(table):
    return table.gm.post("call-for", key="dodge", name="Dodge", modifier=-20, who=[table.reyes.character.id])


def tap_dodge(person, **headers):
    return person.client.post(
        person.path("roll", person.character), {"key": "dodge", "dice": "22"}, headers=headers
    )


def test_a_tap_answers_a_grenade_that_has_reached_somebody_else_since(fight):
    fight.foe.weapons.create(name="Grenade", uses="athletics", lethality=15, kill_radius="10 m")
    attack(fight.gm, fight.foe, "Grenade", fight.reyes.character, 5)
    fight.campaign.entries.update(created=F("created") - timedelta(minutes=2))
    fight.gm.post(
        "pick-target", fight.foe, WaitingAttack.objects.get(for_gm=True), target=fight.okafor.character.id
    )
    for person in fight.okafor, fight.reyes:
        tap_dodge(person, **{"Fieldsheet-Waited": str(MINUTE)})
    assert WaitingAttack.objects.get(for_gm=False).character == fight.okafor.character


@pytest.mark.parametrize("by_prompt", [True, False])
def test_corrected_dice_keep_the_terms_of_a_call_that_was_cleared_away(table, by_prompt):
    reyes, call = table.reyes, ask_for_dodge(table)
    rolled = reyes.do("answer", Ask.objects.get(), dice=[73]) if by_prompt else reyes.roll("dodge", 73)
    table.gm.post("close-call", call[ENTRY])
    for die in 37, 13:
        rolled = reyes.post("correct-dice", rolled[ENTRY], dice=[die])
    assert "−20" in text_of(rolled)
    assert reyes.marked("Dodge")


def test_corrected_dice_do_not_answer_a_call_that_has_come_back(table):
    cancelled = table.gm.post("close-call", ask_for_dodge(table)[ENTRY])
    rolled = table.reyes.roll("dodge", 73)
    table.gm.undo(cancelled)
    assert "Success" in text_of(table.reyes.post("correct-dice", rolled[ENTRY], dice=[13]))
    assert Ask.objects.get().answer is None


def test_an_old_tap_that_is_still_wanted_answers_no_later_call(table):
    ask_for_dodge(table)
    sent = tap_dodge(table.reyes, **{"Fieldsheet-Waited": str(300 * MINUTE), "Fieldsheet-Confirmed": "20"})
    assert "Critical success" in text_of(sent)
    assert Ask.objects.get().answer is None
