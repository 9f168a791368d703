import pytest

from rolls.models import WaitingAttack
from tests.play.fighting import older_attack
from tests.table import operative, text_of

ENTRY = "Fieldsheet-Entry"


def arm(person, name):
    person.do("add-line", "weapons", name=name)
    return person.character.weapons.last()


def strike(person, weapon, attack_die, *damage_dice, **data):
    return person.do("attack", weapon, dice=[attack_die, *damage_dice], **data)


def apply_to(table, victim):
    waiting = WaitingAttack.objects.get()
    return table.gm.post("pick-target", waiting.character, waiting, target=victim.id)


def test_a_critical_doubles_damage_and_its_bonus_and_armor_is_pierced(table):
    okafor, reyes = table.okafor, table.reyes
    okafor.do("set-stat", "STR", value=13)
    for piece in ("kevlar vest", "Kevlar helmet"):
        reyes.do("add-line", "armor", name=piece)
    damage = strike(okafor, arm(okafor, "combat knife"), 22, 2)
    assert "1D6 +1 STR: rolled 2 · own dice 6 damage" in text_of(damage)
    assert "Who takes the hit?" in table.gm.part("waiting")
    apply_to(table, reyes.character)
    reyes.do("answer-attack", WaitingAttack.objects.get(), choice="none")
    assert "6 less armor 1 · HP 10 → 5" in reyes.part("result")
    assert reyes.now().operative.stunned
    assert table.gm.part("waiting") == ""
    table.gm.undo(damage)
    assert (reyes.has("HP"), reyes.now().operative.stunned) == (10, False)


@pytest.mark.parametrize(
    ("attack", "die", "hp"),
    [(20, 10, 0), (20, 45, 31), (20, 30, 27), (20, 100, 20), (22, 20, 0), (22, 45, 22)],
)
def test_lethality(table, attack, die, hp):
    target = table.add(operative("Brute", npc=True, hp=40, max_hp=40))
    strike(table.okafor, arm(table.okafor, "Submachine gun"), attack, die, burst="on")
    apply_to(table, target)
    assert target.resources.get(name="HP").current == hp


def test_ammunition_is_counted_and_a_miss_marks_and_has_no_damage(table):
    reyes = table.reyes
    shotgun = arm(reyes, "Shotgun (shot)")
    for _ in range(5):
        miss = reyes.do("attack", shotgun, dice=[41])
    assert "Failure Shotgun (shot) (Firearms) 20% +20 weapon = 40 · box marked" in text_of(miss)
    assert not WaitingAttack.objects.exists()
    assert "no shots left" in reyes.refused("attack", reyes.character, shotgun)
    reyes.do("reload", shotgun)
    assert reyes.character.weapons.get().ammo == 5


def test_attacks_that_format_1_left_open_can_be_finished_and_none_is_dropped(table):
    gm, okafor, reyes = table.gm, table.okafor, table.reyes
    pistol = arm(okafor, "Light pistol")
    rolled = [okafor.do("roll-damage", older_attack(okafor, pistol.id), dice=[die]) for die in (1, 2)]
    for damage, words in zip(rolled[::-1], ("2 damage", "1 damage"), strict=True):
        assert words in gm.part("waiting")
        gm.post("apply-damage", reyes.character, damage[ENTRY])
        assert "already" in gm.refused("apply-damage", reyes.character, damage[ENTRY])
    assert (reyes.has("HP"), gm.part("waiting")) == (7, "")
    gm.undo(rolled[0])
    assert reyes.has("HP") == 8


def test_a_custom_weapon(table):
    reyes = table.reyes
    weapon = arm(reyes, "Flare gun")
    assert "which skill" in reyes.refused("attack", reyes.character, weapon)
    assert "Write dice like" in reyes.refused(
        "change-line", reyes.character, "weapons", weapon, "damage", value="lots"
    )
    reyes.do("change-line", "weapons", weapon, "uses", value="firearms")
    reyes.do("change-line", "weapons", weapon, "damage", value="1d6 + 1")
    assert "4 damage" in text_of(strike(reyes, weapon, 5, 3))


@pytest.mark.parametrize(
    ("damage", "words"), [(4, "Hit"), (5, "Stunned"), (8, "Unconscious and stunned"), (30, "Dead")]
)
def test_what_a_hit_does(table, damage, words):
    assert f"{words} HP 10 →" in text_of(table.reyes.do("take-hit", value=damage))


@pytest.mark.parametrize(("dice", "hp"), [([5, 3], 7), ([1, 2], 8), ([50], 4)])
def test_first_aid_once_an_injury(table, dice, hp):
    okafor, patient = table.okafor, table.reyes.character.id
    table.reyes.do("take-hit", value=6)
    okafor.do("first-aid", patient=patient, dice=dice)
    assert table.reyes.has("HP") == hp
    assert "once" in okafor.refused("first-aid", okafor.character, patient=patient)


@pytest.mark.parametrize(("dice", "hp"), [([50], 5), ([11, 3], 7), ([51], 4), ([66], 3)])
def test_a_days_rest(table, dice, hp):
    table.reyes.do("take-hit", value=6)
    table.reyes.do("rest", dice=dice)
    assert table.reyes.has("HP") == hp


def test_penalties_are_named_in_the_target_until_sleep(table):
    okafor = table.okafor
    okafor.do("change-resource", resource="WP", step=-3)
    okafor.do("exhaust", dice=[5])
    assert "Firearms 98% −20 Low WP −20 Exhausted = 58" in text_of(okafor.roll("firearms", 50))
    assert "SAN 50% −20 Exhausted = 30" in text_of(okafor.roll("SAN", 50))
    okafor.do("change-resource", resource="WP", step=-2)
    assert "01 Failure Firearms 98% −20 Exhausted · fails at 0 WP" in text_of(okafor.roll("firearms", 1))
    assert "Success Luck 50% " in text_of(okafor.roll("LUCK", 50))
    okafor.do("sleep", dice=[3])
    assert "Success Firearms 98% · own" in text_of(okafor.roll("firearms", 98))


def test_healing_says_what_was_gained(table):
    okafor = table.okafor
    okafor.do("change-resource", resource="HP", step=-2)
    okafor.do("first-aid", patient=okafor.character.id, dice=[5, 4])
    assert "+2 HP (rolled 4)" in okafor.part("result")
