"""What the end of a fight leaves waiting, and what comes back when a slip in one is undone."""

import pytest

from rolls.models import WaitingAttack
from tests.play.fighting import answer, attack
from tests.play.test_attacks import app_dice, fight, hp, shoot, state, swing
from tests.table import text_of

__all__ = ["app_dice", "fight"]


def test_the_end_of_a_fight_calls_off_a_foes_attack_until_it_is_undone(fight):
    swing(fight, 34)
    ended = fight.gm.post("end-turns")
    assert (hp(fight.reyes.character), WaitingAttack.objects.count()) == (10, 0)
    assert "called off" in fight.reyes.part("journal")
    fight.gm.undo(ended)
    assert "misses Reyes" in text_of(answer(fight.reyes, fight.reyes.character, "dodge", 22))


def test_the_end_of_a_fight_stops_asking_who_else_is_in_a_radius(fight):
    shoot(fight, 20, 45, weapon="Submachine gun", shots=10)
    ended = fight.gm.post("end-turns")
    assert (hp(fight.foe), WaitingAttack.objects.count()) == (1, 0)
    fight.gm.undo(ended)
    assert hp(fight.foe) == 1
    assert "Who else" in fight.gm.part("waiting")


def test_a_blow_that_has_struck_does_its_damage_after_the_fight(fight):
    swing(fight, 34)
    type(fight.gm.seat).objects.filter(id=fight.gm.seat.id).update(own_dice=True)
    answer(fight.reyes, fight.reyes.character, "none")
    fight.gm.post("end-turns")
    answer(fight.gm, fight.foe, "", 3)
    assert hp(fight.reyes.character) == 7


@pytest.mark.parametrize(("choice", "dice", "damage"), [("none", [], [6, 1]), ("dodge", [22], [])])
def test_an_attack_that_another_settled_waits_again_when_that_is_undone(
    fight, app_dice, choice, dice, damage
):
    reyes = fight.reyes
    swing(fight, 34)
    swing(fight, 35, foe=fight.foes[1])
    app_dice.extend(damage)
    first = answer(reyes, reyes.character, choice, *dice)
    assert not WaitingAttack.objects.exists()
    fight.gm.undo(first)
    assert hp(reyes.character) == 10
    assert "Man in overalls 2 comes at you" in reyes.part("prompts")


SLIPS = {
    "killed": lambda table: table.gm.post("take-hit", table.foe, value=10),
    "stunned": lambda table: table.gm.post("set-state", table.foe, "stunned", value="on"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_undoing_what_broke_a_hold_brings_it_back_and_tells_nothing_of_the_foe(fight, slip):
    reyes = fight.reyes
    attack(fight.gm, fight.foe, "pin", reyes.character, 30)
    answer(reyes, reyes.character, "none")
    fight.gm.undo(SLIPS[slip](fight))
    assert state(reyes.character).pinned_by == fight.foe.id
    for words in "Cultist", "HP 10", "Dead", "Stunned":
        assert words not in reyes.part("journal")


def test_undoing_a_foes_wound_tells_nothing_of_it_to_a_secret_attacker(fight, app_dice):
    okafor = fight.okafor
    okafor.do("attack", okafor.character.weapons.get(name="Knife"), secret="on", dice=[5])
    fight.gm.post("pick-target", okafor.character, WaitingAttack.objects.get(), target=fight.foe.id)
    app_dice.append(1)
    fight.gm.undo(fight.gm.post("take-hit", fight.foe, value=6))
    assert "HP 10" not in okafor.part("journal")


def test_the_undo_of_a_broken_hold_says_whose_each_change_is(fight):
    attack(fight.gm, fight.foe, "pin", fight.reyes.character, 30)
    answer(fight.reyes, fight.reyes.character, "none")
    assert "Reyes: Pinned" in text_of(fight.gm.undo(SLIPS["killed"](fight)))


def test_a_player_can_undo_a_shot_that_broke_a_hold(fight):
    attack(fight.gm, fight.foe, "pin", fight.reyes.character, 30)
    answer(fight.reyes, fight.reyes.character, "none")
    shot = shoot(fight, 20, 8)
    assert not state(fight.reyes.character).pinned
    fight.okafor.undo(shot)
    assert state(fight.reyes.character).pinned


def test_the_dead_are_not_offered_as_targets_in_a_radius(fight):
    fight.gm.post("take-hit", fight.foes[1], value=10)
    shoot(fight, 20, 45, weapon="Submachine gun", shots=10)
    offered = fight.gm.part("waiting")
    assert ("Cultist 2" in offered, "Cultist 3" in offered) == (False, True)


@pytest.mark.parametrize("ending", ["called off", "dodged"])
def test_a_foe_that_was_hidden_under_its_attack_stays_so_with_its_new_name(fight, ending):
    swing(fight, 34)
    fight.gm.post("disguise", fight.foe, "hidden", value="on")
    fight.gm.post("disguise", fight.foe, "alias", value="Your sister")
    if ending == "dodged":
        answer(fight.reyes, fight.reyes.character, "dodge", 22)
    else:
        fight.gm.post("end-turns")
    fight.foe.refresh_from_db()
    assert (fight.foe.hidden, fight.foe.alias, WaitingAttack.objects.count()) == (True, "Your sister", 0)
    assert "Your sister" not in fight.reyes.part("journal")


@pytest.mark.parametrize("ending", ["called off", "reaches nobody"])
def test_a_foe_that_was_hidden_under_its_revealed_attack_stays_so_too(fight, ending):
    grenade = fight.foe.weapons.create(name="Grenade", uses="athletics", lethality=15, kill_radius="10 m")
    thrown = fight.gm.post("make-attack", fight.foe, weapon=grenade.id, dice=[5])
    fight.gm.post("reveal", thrown["Fieldsheet-Entry"])
    fight.gm.post("disguise", fight.foe, "hidden", value="on")
    fight.gm.post("disguise", fight.foe, "alias", value="Your sister")
    if ending == "called off":
        fight.gm.post("end-turns")
    else:
        fight.gm.post("pick-target", fight.foe, WaitingAttack.objects.get())
    fight.foe.refresh_from_db()
    assert (fight.foe.hidden, WaitingAttack.objects.count()) == (True, 0)
    assert "Your sister" not in fight.reyes.part("journal")


def hide_and_rename(fight):
    fight.gm.post("disguise", fight.foe, "hidden", value="on")
    fight.gm.post("disguise", fight.foe, "alias", value="Your sister")


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_struggle_does_not_show_a_holder_that_was_hidden_since_the_pin(fight, app_dice, real_dice):
    reyes = fight.reyes
    attack(fight.gm, fight.foe, "pin", reyes.character, 30)
    answer(reyes, reyes.character, "none")
    hide_and_rename(fight)
    type(fight.gm.seat).objects.filter(id=fight.gm.seat.id).update(own_dice=real_dice)
    app_dice.append(45)
    reyes.do("escape", dice=[40])
    if real_dice:
        answer(fight.gm, fight.foe, "", 45)
    fight.foe.refresh_from_db()
    assert fight.foe.hidden
    assert "Your sister" not in reyes.part("journal")
    assert "Man in overalls holds Reyes down" in reyes.part("journal")


def test_a_hidden_foe_in_its_own_radius_keeps_the_name_that_the_table_knew(fight, app_dice):
    grenade = fight.foe.weapons.create(name="Grenade", uses="athletics", lethality=15, kill_radius="10 m")
    thrown = fight.gm.post("make-attack", fight.foe, weapon=grenade.id, dice=[5])
    fight.gm.post("reveal", thrown["Fieldsheet-Entry"])
    hide_and_rename(fight)
    app_dice.extend([45, 45])
    fight.gm.post("pick-target", fight.foe, WaitingAttack.objects.get(), target=fight.foe.id)
    assert "Your sister" not in fight.reyes.part("journal")


def test_a_foe_that_was_renamed_off_stage_ends_its_attack_under_the_old_name(fight):
    swing(fight, 34)
    type(fight.gm.seat).objects.filter(id=fight.gm.seat.id).update(own_dice=True)
    answer(fight.reyes, fight.reyes.character, "none")
    fight.gm.post("end-turns")
    fight.gm.post("disguise", fight.foe, "alias", value="Your sister")
    answer(fight.gm, fight.foe, "", 3)
    assert hp(fight.reyes.character) == 7
    assert "Your sister" not in fight.reyes.part("journal")


@pytest.mark.parametrize("hidden", ["on", ""])
def test_a_strangers_revealed_roll_does_not_give_its_real_name(fight, hidden):
    fight.gm.post("disguise", fight.foe, "alias", value="")
    fight.gm.post("disguise", fight.foe, "hidden", value=hidden)
    rolled = fight.gm.post("roll", fight.foe, key="firearms", dice=[12])
    fight.gm.post("reveal", rolled["Fieldsheet-Entry"])
    assert "Cultist" not in fight.reyes.part("journal")
    assert "Stranger · Firearms" in fight.reyes.part("journal")
