import pytest

from rules.dice import EnteredDice, Expression
from rules.errors import Refused
from rules.percentile import damage
from rules.percentile.damage import Hit, Wound
from rules.percentile.equipment import ARMOR, WEAPONS
from rules.percentile.rolls import Outcome
from rules.percentile.skills import SKILLS
from rules.text import name_key


@pytest.mark.parametrize(
    ("die", "bonus", "critical", "total"), [(3, 0, False, 2), (3, 1, True, 6), (1, -2, True, 0)]
)
def test_a_critical_doubles_damage_with_its_bonus(die, bonus, critical, total):
    hit = damage.roll_damage(Expression.parse("1D4-1"), EnteredDice([die]), bonus=bonus, critical=critical)
    assert hit == Hit(total, (die,))


@pytest.mark.parametrize(
    ("dealt", "worn", "piercing", "taken"),
    [(8, [3, 1], 0, 4), (8, [5], 3, 6), (8, [3], 5, 8), (2, [5], 0, 0)],
)
def test_armor(dealt, worn, piercing, taken):
    wound = damage.wound(12, Hit(dealt), worn, piercing)
    assert (wound.taken, wound.absorbed, wound.hp) == (taken, dealt - taken, 12 - taken)


@pytest.mark.parametrize(
    ("hp", "dealt", "left", "stuns"),
    [(12, 6, 6, True), (11, 5, 6, False), (11, 6, 5, True), (4, 9, 0, False), (1, 0, 1, False)],
)
def test_half_the_current_hp_stuns(hp, dealt, left, stuns):
    wound = damage.wound(hp, Hit(dealt))
    assert (wound.hp, wound.stuns) == (left, stuns)


@pytest.mark.parametrize(
    ("die", "critical", "total"),
    [(30, False, 13), (45, False, 9), (100, False, 20), (7, False, 17), (45, True, 18)],
)
def test_missed_lethality_adds_the_digits(die, critical, total):
    assert damage.roll_lethality(5, EnteredDice([die]), critical=critical) == Hit(total, (die,))


@pytest.mark.parametrize(("critical", "highest"), [(False, 15), (True, 30)])
def test_lethality_kills_through_armor(critical, highest):
    hit = damage.roll_lethality(15, EnteredDice([highest]), critical=critical)
    assert damage.wound(14, hit, [10]) == Wound(absorbed=0, taken=14, hp=0, stuns=False)
    assert not damage.roll_lethality(15, EnteredDice([highest + 1]), critical=critical).lethal


@pytest.mark.parametrize(
    ("heal", "changes"), [(damage.first_aid, [6, 3, 0, -3]), (damage.rest, [3, 1, 0, -1])]
)
def test_healing_from_critical_to_fumble(heal, changes):
    assert [heal(result, EnteredDice([3])).total for result in Outcome] == changes


@pytest.mark.parametrize(
    ("hp", "tried", "reason"), [(0, False, "dead"), (9, False, "no injury"), (4, True, "once")]
)
def test_first_aid_is_refused(hp, tried, reason):
    with pytest.raises(Refused, match=reason):
        damage.check_first_aid(hp, 9, tried)


def test_exhaustion_and_sleep():
    assert (damage.exhaustion(EnteredDice([6])).total, damage.sleep(EnteredDice([6])).total) == (-6, 6)


def test_every_listed_weapon_can_be_used():
    for weapon in WEAPONS.values():
        assert name_key(weapon.skill) in SKILLS
        assert weapon.damage or weapon.lethality
    assert WEAPONS["heavy rifle"].damage == Expression(1, 12, 2)
    assert ARMOR["kevlar vest"].rating == 3
