"""Attacks and defences, played through the views. The first six are the rules' worked examples."""

import random

import pytest

from rolls.models import WaitingAttack
from rules.dice import AppDice
from sheets.models import Character
from tests.play.fighting import add_foe, answer, attack
from tests.play.test_undo_property import snapshot
from tests.table import text_of

ENTRY = "Fieldsheet-Entry"


@pytest.fixture
def app_dice(monkeypatch):
    """What the app rolls next, in order."""
    faces = []
    monkeypatch.setattr(
        AppDice, "roll", lambda self, sides, count=1, purpose="": [faces.pop(0) for _ in range(count)]
    )
    return faces


@pytest.fixture
def fight(table, app_dice):
    """Three cultists, then Okafor (DEX 12, HP 12, Firearms 98) and Reyes (HP 10, Dodge 30, Unarmed 60)."""
    table.foes = [add_foe(table, f"Cultist {number}", dex=14) for number in (1, 2, 3)]
    table.foe = table.foes[0]
    table.reyes.character.ratings.filter(key="unarmed combat").update(value=60)
    for name in ("Light pistol", "Submachine gun", "Knife", "Hand grenade"):
        table.okafor.do("add-line", "weapons", name=name)
    table.gm.post("start-turns")
    return table


def hp(character):
    return character.resources.get(name="HP").current


def state(character):
    return Character.objects.get(id=character.id).operative


def swing(table, die, *more, foe=None, at=None, **options):
    return attack(table.gm, foe or table.foe, "Wrench", (at or table.reyes).character, die, *more, **options)


def shoot(table, *dice, weapon="Light pistol", at=None, **options):
    return attack(table.okafor, table.okafor.character, weapon, at or table.foe, *dice, **options)


def next_round(table):
    for _ in range(5):
        table.gm.post("next-turn")


@pytest.mark.parametrize(
    ("wrench", "dodge", "left", "marked"), [(34, 21, 6, False), (49, 22, 10, False), (71, 64, 10, True)]
)
def test_a_wrench_against_a_dodge(fight, app_dice, wrench, dodge, left, marked):
    app_dice.append(4)
    swing(fight, wrench)
    answer(fight.reyes, fight.reyes.character, "dodge", dodge)
    assert (fight.reyes.has("HP"), fight.reyes.marked("Dodge")) == (left, marked)


@pytest.mark.parametrize("all_at_once", [False, True])
def test_fighting_back_against_three(fight, app_dice, all_at_once):
    reyes, (first, second, third) = fight.reyes, fight.foes
    swing(fight, 34)
    if all_at_once:
        swing(fight, 41, foe=second)
        swing(fight, 48, foe=third)
        app_dice.append(2)
    answer(reyes, reyes.character, "unarmed", 47, 4)
    if not all_at_once:
        swing(fight, 41, foe=second)
        swing(fight, 48, 2, foe=third)
    assert [hp(first), hp(second), hp(third), reyes.has("HP")] == [7, 10, 10, 8]
    assert not WaitingAttack.objects.exists()
    journal = reyes.part("journal")
    assert "Reyes fights back and hits Man in overalls " in journal
    assert "Man in overalls 2 misses Reyes" in journal
    assert "Man in overalls 3 hits Reyes" in journal


def test_lethality_cannot_kill_in_cover(fight):
    brute = add_foe(fight, "Brute", hp=20, max_hp=20, armor=[{"name": "Vest", "rating": 3}])
    fight.gm.post("set-in-scene", brute, present="on")
    fight.gm.post("set-state", brute, "cover", value=4)
    shoot(fight, 50, 8, weapon="Submachine gun", at=brute, burst="on")
    assert hp(brute) == 9
    assert "18 less armor 3 and cover 4 · HP 20 → 9" in fight.gm.part("journal")
    assert fight.okafor.character.weapons.get(name="Submachine gun").ammo == 27


def test_an_attack_is_one_line_and_one_undo(fight, app_dice):
    gm, reyes = fight.gm, fight.reyes
    app_dice.append(6)
    swing(fight, 34)
    assert "Man in overalls comes at you: Wrench" in reyes.part("prompts")
    assert "Fight back 60 Dodge 30" in gm.part("waiting")
    settled = answer(reyes, reyes.character, "dodge", 80)
    assert "Undo" not in text_of(settled)
    assert reyes.part("journal").count("Man in overalls") == 1
    assert "−6 Man in overalls hits Reyes stunned" in reyes.part("journal")
    assert "HP 10" not in fight.okafor.part("journal")
    gm.undo(settled)
    assert (reyes.has("HP"), state(reyes.character).stunned, reyes.marked("Dodge")) == (10, False, False)
    assert not WaitingAttack.objects.exists()
    swing(fight, 34)
    assert "Dodge 30" in reyes.part("prompts")


def test_an_attack_is_answered_once(fight):
    swing(fight, 90)
    waiting = WaitingAttack.objects.get()
    fight.gm.post("answer-attack", fight.reyes.character, waiting, choice="none")
    assert "already" in fight.reyes.refused("answer-attack", fight.reyes.character, waiting, choice="dodge")


def test_each_types_their_own_dice(fight):
    gm, okafor = fight.gm, fight.okafor
    for person in gm, okafor:
        person.post("choose-dice", own="on")
    attack(okafor, okafor.character, "Knife", fight.foe, 25)
    answer(gm, fight.foe, "dodge", 90)
    assert "Roll the damage" in okafor.part("prompts")
    waiting = WaitingAttack.objects.get()
    assert okafor.send("answer-attack", okafor.character, waiting)["Fieldsheet-Reply"] == "keypad"
    answer(okafor, okafor.character, "", 3)
    assert hp(fight.foe) == 7
    swing(fight, 20)
    answer(fight.reyes, fight.reyes.character, "none")
    assert "Roll for Cultist 1" in gm.part("waiting")
    answer(gm, fight.foe, "", 2)
    assert fight.reyes.has("HP") == 8


def test_a_mistyped_defence_can_be_corrected_unless_the_app_has_rolled_on_it(fight, app_dice):
    swing(fight, 20)
    assert "Correct dice" in text_of(answer(fight.reyes, fight.reyes.character, "dodge", 25))
    app_dice.append(1)
    swing(fight, 20, at=fight.okafor)
    assert "Correct dice" not in text_of(answer(fight.okafor, fight.okafor.character, "dodge", 90))


def test_nobody_is_asked_who_cannot_defend(fight):
    attack(fight.gm, fight.foe, "Pistol", fight.reyes.character, 30, 1)
    fight.reyes.do("aim")
    swing(fight, 30, 1)
    assert (fight.reyes.has("HP"), WaitingAttack.objects.count()) == (8, 0)


def test_gunfire_can_be_dodged_where_cover_is_near(fight):
    fight.gm.post("set-state", fight.reyes.character, "near_cover", value="on")
    attack(fight.gm, fight.foe, "Pistol", fight.reyes.character, 20)
    assert "Fight back" not in fight.reyes.part("prompts")
    answer(fight.reyes, fight.reyes.character, "dodge", 25)
    assert fight.reyes.has("HP") == 10


def test_a_defence_lapses_with_the_round(fight):
    swing(fight, 20)
    answer(fight.reyes, fight.reyes.character, "dodge", 25)
    next_round(fight)
    swing(fight, 20)
    assert WaitingAttack.objects.count() == 1


def test_an_own_blow_opposes_until_the_next_action_and_a_shot_does_not(fight):
    okafor = fight.okafor
    attack(okafor, okafor.character, "Knife", fight.foe, 29, 1, modifier=0)
    answer(fight.gm, fight.foe, "dodge", 39)
    swing(fight, 20, foe=fight.foes[1], at=okafor)
    assert "against their own attack of 29" in okafor.part("result")
    shoot(fight, 99)
    swing(fight, 20, 3, foe=fight.foes[2], at=okafor)
    assert okafor.has("HP") == 9


@pytest.mark.parametrize(("hurt", "rounds", "aimed"), [(False, 1, True), (True, 1, False), (False, 2, False)])
def test_aim_is_for_the_next_round_and_is_lost_with_a_wound(fight, hurt, rounds, aimed):
    fight.okafor.do("aim")
    if hurt:
        fight.okafor.do("change-resource", resource="HP", step=-1)
    for _ in range(rounds):
        next_round(fight)
    assert ("+20 aimed" in text_of(shoot(fight, 100))) == aimed
    assert "+20 aimed" not in text_of(shoot(fight, 100))


@pytest.mark.parametrize(("past", "left"), [("armor", 9), ("cover", 8), ("both", 6), ("nothing", 10)])
def test_a_called_shot_gets_past_what_the_gm_names(fight, app_dice, past, left):
    fight.foe.armor.create(name="Vest", rating=2)
    fight.gm.post("set-state", fight.foe, "cover", value=3)
    assert "−40 called shot = 58" in text_of(shoot(fight, 50, called=40, past="both"))
    assert "It gets past" in fight.gm.part("waiting")
    app_dice.append(4)
    fight.gm.post("answer-attack", fight.foe, WaitingAttack.objects.get(), choice=past)
    assert not WaitingAttack.objects.exists()
    assert hp(fight.foe) == left


def test_surprise_adds_20_allows_no_defence_and_makes_any_hit_critical(fight):
    swing(fight, 69, 2, surprise="on")
    assert fight.reyes.has("HP") == 6
    fight.gm.post("set-state", fight.foe, "surprised", value="on")
    attack(fight.okafor, fight.okafor.character, "Knife", fight.foe, 49, 2)
    assert hp(fight.foe) == 6
    next_round(fight)
    assert not state(fight.foe).surprised
    pistol = fight.okafor.character.weapons.first()
    assert "Administrator" in fight.okafor.refused("attack", fight.okafor.character, pistol, surprise="on")


def test_the_helpless_are_killed_with_no_roll(fight):
    okafor, knife = fight.okafor, fight.okafor.character.weapons.get(name="Knife")
    assert "helpless" in okafor.refused("attack", okafor.character, knife, target=fight.foe.id, kill="on")
    fight.gm.post("set-state", fight.foe, "helpless", value="on")
    attack(okafor, okafor.character, "Knife", fight.foe, kill="on")
    assert hp(fight.foe) == 0


@pytest.mark.parametrize(
    ("trait", "die", "left"), [("huge", 50, 30), ("huge", 55, 20), ("unharmable", 50, 40)]
)
def test_the_huge_and_the_unharmable(fight, trait, die, left):
    thing = add_foe(fight, "Thing", hp=40, max_hp=40, **{trait: True})
    fight.gm.post("set-in-scene", thing, present="on")
    shoot(fight, die, 1, weapon="Submachine gun", at=thing, burst="on")
    assert hp(thing) == left


def test_automatic_fire_rolls_lethality_for_each_target_that_the_gm_picks(fight, app_dice):
    shoot(fight, 50, 12, weapon="Submachine gun", shots=10)
    app_dice.extend([5, 13])
    waiting = WaitingAttack.objects.get()
    for foe in fight.foes[1:]:
        fight.gm.post("pick-target", waiting.character, waiting, target=foe.id)
    assert "already" in fight.gm.refused("pick-target", waiting.character, waiting, target=fight.foe.id)
    done = fight.gm.post("pick-target", waiting.character, waiting)
    assert [hp(foe) for foe in fight.foes] == [7, 0, 6]
    assert "10 shots over 2 m" in fight.reyes.part("journal")
    fight.gm.undo(done)
    assert [hp(foe) for foe in fight.foes] == [10, 10, 10]
    assert fight.okafor.character.weapons.get(name="Submachine gun").ammo == 30


def test_a_thrown_grenade_can_be_dodged(fight):
    shoot(fight, 20, weapon="Hand grenade")
    assert "Fight back" not in fight.gm.part("waiting")
    answer(fight.gm, fight.foe, "dodge", 30)
    assert hp(fight.foe) == 10


def test_a_pin_and_the_escape_from_it(fight, app_dice):
    gm, reyes = fight.gm, fight.reyes
    attack(gm, fight.foe, "pin", reyes.character, 30)
    answer(reyes, reyes.character, "none")
    assert "pinned" in reyes.refused("aim", reyes.character)
    swing(fight, 69, 1, foe=fight.foes[1])
    assert reyes.has("HP") == 9
    gm.post("give-turn", reyes.character)
    assert "Try to escape" in reyes.part("prompts")
    app_dice.extend([45, 45])
    assert "Man in overalls holds Reyes down" in text_of(reyes.do("escape", dice=[40]))
    assert "Reyes breaks free" in text_of(reyes.do("escape", dice=[58]))
    assert not state(reyes.character).pinned


def test_a_pin_ends_when_its_holder_falls_and_a_disarm_does_no_damage(fight):
    attack(fight.gm, fight.foe, "pin", fight.reyes.character, 30)
    answer(fight.reyes, fight.reyes.character, "none")
    shoot(fight, 50, 8)
    assert not state(fight.reyes.character).pinned
    attack(fight.reyes, fight.reyes.character, "disarm", fight.foes[1], 30)
    assert "Reyes disarms Cultist 2" in text_of(answer(fight.gm, fight.foes[1], "none"))
    assert hp(fight.foes[1]) == 10


def test_the_stunned_test_on_their_turn_and_recover_with_the_fight(fight):
    gm, reyes = fight.gm, fight.reyes
    reyes.do("take-hit", value=5)
    assert "You are stunned" not in reyes.part("prompts")
    gm.post("give-turn", reyes.character)
    assert "You are stunned" in reyes.part("prompts")
    assert "still stunned" in text_of(reyes.do("shake-off-stun", dice=[80]))
    assert "You are stunned" not in reyes.part("prompts")
    assert "already" in reyes.refused("shake-off-stun", reyes.character)
    assert f"operative:{reyes.character.id}" in stream_since(reyes, lambda: gm.post("end-turns"))
    assert not state(reyes.character).stunned


def stream_since(person, act):
    cursor = person.roll("LUCK", 5)[ENTRY]
    act()
    return person.get("stream", page=f"sheet:{person.character.id}", cursor=cursor).content.decode()


def test_attacks_outside_a_fight_wait_side_by_side(table):
    gm, okafor, foe = table.gm, table.okafor, add_foe(table)
    okafor.do("add-line", "weapons", name="Light pistol")
    pistol = okafor.character.weapons.get()
    assert "no longer there" in okafor.refused("attack", okafor.character, pistol, target=foe.id)
    for damage in 1, 2:
        okafor.do("attack", pistol, dice=[50, damage])
    for waiting in WaitingAttack.objects.all():
        gm.post("pick-target", okafor.character, waiting, target=foe.id)
    assert hp(foe) == 7
    attack(gm, foe, "Pistol", okafor.character, 20, 3)
    assert "Man in overalls shoots Okafor" in okafor.part("result")


@pytest.mark.parametrize("seed", range(4))
def test_any_fighting_undone_leaves_everyone_as_they_were(fight, seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(
        AppDice,
        "roll",
        lambda self, sides, count=1, purpose="": [chance.randint(1, sides) for _ in range(count)],
    )
    gm, cast = fight.gm, [*fight.foes, fight.okafor.character, fight.reyes.character]
    before, first = snapshot(), fight.now().last_seq
    for _ in range(40):
        actor, target = chance.sample(cast, 2)
        weapon = chance.choice(
            ["pin", "disarm", *actor.weapons.order_by("name").values_list("id", flat=True)]
        )
        waiting = WaitingAttack.objects.order_by("entry__seq", "for_gm").first()
        if waiting and chance.random() < 0.6:
            route = "pick-target" if waiting.for_gm else "answer-attack"
            choice = chance.choice(["dodge", "unarmed", "none"])
            response = gm.send(route, waiting.character, waiting, choice=choice, target=target.id)
        else:
            route = chance.choice(["make-attack"] * 4 + ["aim", "escape", "shake-off-stun"])
            response = gm.send(route, actor, weapon=weapon, target=target.id)
        assert response.status_code in (200, 422)
    standing = fight.campaign.entries.filter(seq__gt=first, undone=False, quiet=False).exclude(kind="undo")
    while latest := standing.order_by("-seq").first():
        gm.post("undo", latest)
    assert snapshot() == before
