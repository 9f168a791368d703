"""What happens to an attack, a pin or a turn when the fight changes under it."""

import pytest

from rolls.models import Ask, Move, WaitingAttack
from rolls.turns.marker import Shown
from rolls.turns.rules import Look
from tests.play.fighting import add_foe, answer, attack
from tests.play.test_attacks import app_dice, fight, hp, shoot, state, swing
from tests.table import text_of

__all__ = ["app_dice", "fight"]


def stab(table):
    return attack(table.okafor, table.okafor.character, "Knife", table.foe, 5)


def test_an_attack_on_somebody_deleted_is_called_off_and_stays_so(fight):
    stab(fight)
    deleted = fight.gm.post("delete-npc", fight.foe)
    journal = fight.okafor.part("journal")
    assert "called off" in journal
    assert "waiting" not in journal
    assert "Cultist" not in journal
    fight.gm.undo(deleted)
    assert not WaitingAttack.objects.exists()


def test_a_grenade_outlasts_whoever_threw_it(fight, app_dice):
    fight.foe.weapons.create(name="Grenade", uses="athletics", lethality=15, kill_radius="10 m")
    attack(fight.gm, fight.foe, "Grenade", fight.reyes.character, 5)
    fight.gm.post("delete-npc", fight.foe)
    app_dice.append(21)
    answer(fight.reyes, fight.reyes.character, "none")
    assert hp(fight.reyes.character) == 7
    assert not WaitingAttack.objects.exists()


def test_a_foe_keeps_its_number_when_the_fight_ends_under_its_attack(fight):
    swing(fight, 90, foe=fight.foes[1])
    fight.gm.post("end-turns")
    assert "Man in overalls 2 attacks Reyes" in fight.reyes.part("journal")


def test_a_foe_renamed_in_mid_attack_is_not_taken_for_another(fight):
    swing(fight, 90, foe=fight.foes[1])
    fight.gm.post("disguise", fight.foes[1], "alias", value="Foreman")
    assert "Foreman misses" in text_of(answer(fight.reyes, fight.reyes.character, "none"))


def test_a_brawl_that_the_table_saw_begin_ends_in_its_sight(fight):
    attack(fight.gm, fight.foe, "Wrench", fight.foes[1], 90)
    fight.gm.post("end-turns")
    assert "called off" in fight.reyes.part("journal")


def test_a_blow_struck_while_a_defence_is_awaited_does_not_oppose_that_attack(fight, app_dice):
    reyes = fight.reyes
    swing(fight, 13)
    attack(reyes, reyes.character, "pin", fight.foes[1], 59)
    app_dice.append(2)
    answer(reyes, reyes.character, "none")
    assert hp(reyes.character) == 8


MISHAPS = {
    "killed": lambda table: table.gm.post("change-resource", table.foe, resource="HP", step=-10),
    "stunned": lambda table: table.gm.post("set-state", table.foe, "stunned", value="on"),
    "deleted": lambda table: table.gm.post("delete-npc", table.foe),
}


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("answered", [True, False])
def test_nobody_is_pinned_by_one_who_cannot_hold_them(fight, mishap, answered):
    reyes = fight.reyes
    attack(fight.gm, fight.foe, "pin", reyes.character, 30)
    if answered:
        answer(reyes, reyes.character, "none")
    MISHAPS[mishap](fight)
    if not answered:
        answer(reyes, reyes.character, "none")
    assert not state(reyes.character).pinned
    assert "Cultist" not in reyes.part("journal")


def test_an_escape_is_settled_though_the_holder_died_before_their_roll(fight):
    reyes = fight.reyes
    attack(fight.gm, fight.foe, "pin", reyes.character, 30)
    answer(reyes, reyes.character, "none")
    type(fight.gm.seat).objects.filter(id=fight.gm.seat.id).update(own_dice=True)
    reyes.do("escape", dice=[95])
    MISHAPS["killed"](fight)
    assert "Reyes breaks free" in reyes.part("journal")
    assert not WaitingAttack.objects.exists()


def test_a_disarm_takes_the_weapon_last_used_until_it_is_picked_up(fight):
    gm, foe, okafor = fight.gm, fight.foe, fight.okafor
    shoot(fight, 100, weapon="Submachine gun")
    assert "Submachine gun dropped" in text_of(attack(gm, foe, "disarm", okafor.character, 30))
    gun = okafor.character.weapons.get(dropped=True)
    assert "with Submachine gun" not in okafor.get("sheet-part", okafor.character, "gear").content.decode()
    assert "dropped" in okafor.refused("attack", okafor.character, gun, target=foe.id)
    assert okafor.get("export-characters").status_code == 200
    assert "Okafor picks up Submachine gun" in text_of(okafor.do("pick-up", gun))
    shoot(fight, 100, weapon="Submachine gun")
    attack(gm, foe, "disarm", okafor.character, 30)
    gm.post("end-turns")
    assert not okafor.character.weapons.filter(dropped=True)


def into_a_hidden_foes_turn(table):
    """Round 2 has begun for the GM alone. The table still sees Reyes act in round 1."""
    lurker = add_foe(table, "Lurker", dex=18, hidden=True)
    table.gm.post("set-in-scene", lurker, present="on")
    table.gm.post("give-turn", table.reyes.character)
    table.gm.post("next-turn")
    assert "Round 2 Lurker acts" in table.gm.part("turn")


@pytest.mark.parametrize("waited_before", [True, False])
def test_stepping_in_tells_nothing_of_a_hidden_foe_who_opens_the_round(fight, waited_before):
    okafor = fight.okafor
    if waited_before:
        okafor.do("wait")
    into_a_hidden_foes_turn(fight)
    if not waited_before:
        okafor.do("wait")
    assert "Step in" in okafor.part("turn")
    okafor.do("step-in")
    assert "Round 1 Your turn" in okafor.part("turn")
    assert "Round 1 Okafor acts" in fight.gm.part("turn")


def test_a_player_spends_the_action_of_the_round_that_they_see(fight):
    into_a_hidden_foes_turn(fight)
    fight.reyes.do("aim")
    assert Move.objects.get().round == 1


def test_an_attack_lands_on_one_who_fell_while_it_waited(fight, app_dice):
    swing(fight, 34)
    app_dice.append(1)
    fight.reyes.do("change-resource", resource="HP", step=-8)
    assert (hp(fight.reyes.character), WaitingAttack.objects.count()) == (1, 0)
    assert "Man in overalls hits Reyes" in fight.reyes.part("journal")


def test_an_attack_still_waits_for_one_who_is_only_hurt(fight):
    swing(fight, 34)
    fight.reyes.do("change-resource", resource="HP", step=-1)
    assert "Dodge 30" in fight.reyes.part("prompts")


def test_the_table_sees_what_an_attack_did_to_a_foe_who_was_stunned_under_it(fight, app_dice):
    stab(fight)
    app_dice.append(4)
    MISHAPS["stunned"](fight)
    assert hp(fight.foe) == 6
    assert Shown.of(fight.campaign).members[fight.foe.id].look is Look.HURT


def test_real_dice_for_such_an_attack_are_asked_for_apart_from_the_fall(fight):
    swing(fight, 34)
    type(fight.gm.seat).objects.filter(id=fight.gm.seat.id).update(own_dice=True)
    fight.gm.post("set-state", fight.reyes.character, "stunned", value="on")
    assert "Roll the damage" in fight.gm.part("waiting")
    answer(fight.gm, fight.foe, "", 3)
    assert hp(fight.reyes.character) == 7


@pytest.mark.parametrize(("route", "values"), [("set-in-scene", {}), ("retire", {"retired": "on"})])
def test_an_attack_on_one_who_leaves_is_called_off(fight, route, values):
    swing(fight, 34)
    fight.gm.post(route, fight.reyes.character, **values)
    assert (hp(fight.reyes.character), WaitingAttack.objects.count()) == (10, 0)
    assert "called off" in fight.okafor.part("journal")


def test_undo_of_an_attack_from_the_last_game_session_leaves_it_waiting_again(fight, app_dice):
    gm, reyes = fight.gm, fight.reyes
    begun = swing(fight, 34)
    gm.post("improve", number=1)
    app_dice.append(4)
    gm.undo(answer(reyes, reyes.character, "none"))
    assert hp(reyes.character) == 10
    assert "Dodge 30" in reyes.part("prompts")
    assert "session has ended" in gm.refused("undo", begun["Fieldsheet-Entry"])
    answer(reyes, reyes.character, "dodge", 22)
    assert not WaitingAttack.objects.exists()


def test_a_history_offers_no_undo_of_an_attack_that_somebody_else_has_answered(fight, app_dice):
    undo = fight.okafor.path("undo", stab(fight)["Fieldsheet-Entry"])

    def history():
        return fight.okafor.get("sheet-part", fight.okafor.character, "history").content.decode()

    assert undo in history()
    app_dice.append(1)
    answer(fight.gm, fight.foe, "none")
    assert undo not in history()


@pytest.mark.parametrize(
    ("skill", "dice", "modifier", "outcome"),
    [
        ("dodge", [22], 0, "Man in overalls misses Reyes"),
        ("dodge", [45], 20, "Man in overalls misses Reyes"),
        ("unarmed combat", [47, 4], 0, "Reyes fights back and hits Man in overalls"),
    ],
)
def test_a_tap_on_a_defending_skill_answers_the_attack(fight, skill, dice, modifier, outcome):
    swing(fight, 34)
    assert outcome in text_of(fight.reyes.do("roll", key=skill, dice=dice, modifier=modifier))
    assert not WaitingAttack.objects.exists()


def test_a_tap_on_a_weapons_skill_fights_back_with_that_weapon(fight):
    swing(fight, 5, at=fight.okafor)
    answered = fight.okafor.do("roll", key="melee weapons", dice=[20, 2])
    assert "Okafor fights back and hits" in text_of(answered)
    assert "Knife" in text_of(answered)


@pytest.mark.parametrize(("skill", "options"), [("forensics", {}), ("dodge", {"secret": "on"})])
def test_any_other_roll_leaves_the_attack_waiting(fight, skill, options):
    swing(fight, 34)
    fight.reyes.roll(skill, 22, **options)
    assert WaitingAttack.objects.exists()


@pytest.mark.parametrize(("modifier", "answers"), [(0, True), (-20, True), (20, False)])
def test_a_tap_on_a_called_for_skill_answers_the_call_on_its_terms(table, modifier, answers):
    okafor = table.okafor
    table.gm.post("call-for", key="search", name="Search", modifier=-20, who=[okafor.character.id])
    okafor.roll("forensics", 30)
    okafor.roll("search", 30, modifier=modifier)
    assert ("asks" not in okafor.part("prompts"), okafor.marked("Search")) == (answers, answers)


def ask_for_dodge(table):
    table.gm.post("call-for", key="dodge", name="Dodge", modifier=-20, who=[table.reyes.character.id])


def still_waiting():
    return WaitingAttack.objects.exists() or Ask.objects.filter(answer=None).exists()


DEMANDS = pytest.mark.parametrize("demand", [ask_for_dodge, lambda fight: swing(fight, 34)])


@DEMANDS
def test_corrected_dice_do_not_answer_what_came_after_the_roll(fight, demand):
    rolled = fight.reyes.roll("dodge", 73)
    demand(fight)
    for die in 37, 13:
        rolled = fight.reyes.post("correct-dice", rolled["Fieldsheet-Entry"], dice=[die])
    assert "Success" in text_of(rolled)
    assert still_waiting()


def test_corrected_dice_answer_the_same_call_again(fight):
    ask_for_dodge(fight)
    rolled = fight.reyes.roll("dodge", 73)
    assert "−20" in text_of(fight.reyes.post("correct-dice", rolled["Fieldsheet-Entry"], dice=[13]))
    assert not still_waiting()


@DEMANDS
@pytest.mark.parametrize(("waited", "answers"), [(60_000, False), (1, True)])
def test_a_tap_that_waited_offline_answers_only_what_came_before_it(fight, demand, waited, answers):
    demand(fight)
    reyes = fight.reyes
    tap = {"key": "dodge", "dice": "22"}
    reyes.client.post(reyes.path("roll", reyes.character), tap, headers={"Fieldsheet-Waited": str(waited)})
    assert still_waiting() != answers


@pytest.mark.parametrize(
    ("route", "values"),
    [
        ("change-resource", {"resource": "HP", "step": -8}),
        ("retire", {"retired": "on"}),
    ],
)
def test_undoing_what_settled_an_attack_has_it_wait_again(fight, app_dice, route, values):
    swing(fight, 34)
    app_dice.append(4)
    slip = fight.gm.post(route, fight.reyes.character, **values)
    assert not WaitingAttack.objects.exists()
    fight.gm.undo(slip)
    assert hp(fight.reyes.character) == 10
    assert "Dodge 30" in fight.reyes.part("prompts")
    assert "misses Reyes" in text_of(answer(fight.reyes, fight.reyes.character, "dodge", 22))


def test_undoing_the_end_of_a_fight_has_an_attack_on_a_foe_wait_again(fight):
    stab(fight)
    ended = fight.gm.post("end-turns")
    assert not WaitingAttack.objects.exists()
    fight.gm.undo(ended)
    assert WaitingAttack.objects.exists()


def test_undoing_what_settled_an_attack_takes_back_the_dice_typed_for_it_since(fight):
    swing(fight, 34)
    type(fight.gm.seat).objects.filter(id=fight.gm.seat.id).update(own_dice=True)
    slip = fight.gm.post("set-state", fight.reyes.character, "stunned", value="on")
    answer(fight.gm, fight.foe, "", 3)
    fight.gm.undo(slip)
    assert hp(fight.reyes.character) == 10
    assert WaitingAttack.objects.get().character == fight.reyes.character
