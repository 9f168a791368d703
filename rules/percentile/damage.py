"""Losing HP and WP, and getting them back."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.dice import Dice, Expression, Rolled
from rules.errors import Refused
from rules.language import _
from rules.percentile.conditions import is_dead, is_unconscious
from rules.percentile.rolls import Outcome
from rules.resources import held

_D4, _D6 = Expression(1, 4), Expression(1, 6)
LEAST_INJURED_STAT = 3


@dataclass(frozen=True)
class Hit:
    """Before armor. A lethal hit kills, whatever its `damage`."""

    damage: int
    faces: tuple[int, ...] = ()
    lethal: bool = False


@dataclass(frozen=True)
class Wound:
    absorbed: int
    taken: int
    hp: int
    stuns: bool


def roll_damage(damage: Expression, dice: Dice, *, bonus: int = 0, critical: bool = False) -> Hit:
    """`bonus` is `stats.damage_bonus`, for a weapon that takes it."""
    rolled = damage.roll(dice, _("Damage"))
    return Hit(max(0, rolled.total + bonus) * (2 if critical else 1), rolled.faces)


def roll_lethality(rating: int, dice: Dice, *, critical: bool = False) -> Hit:
    factor = 2 if critical else 1
    [die] = dice.roll(100, 1, _("Lethality %(rating)s%%") % {"rating": rating * factor})
    if die <= rating * factor:
        return Hit(0, (die,), lethal=True)
    return lethality_damage(die, critical)


def lethality_damage(die: int, critical: bool) -> Hit:
    """What a Lethality roll does where it does not kill."""
    return Hit(sum(_two_dice(die)) * (2 if critical else 1), (die,))


def _two_dice(die: int) -> list[int]:
    """A D100 as its two D10s, where a 0 counts 10."""
    return [digit or 10 for digit in divmod(die % 100, 10)]


def wound(hp: int, hit: Hit, worn: Iterable[int] = (), piercing: int = 0) -> Wound:
    if hit.lethal:
        return Wound(absorbed=0, taken=hp, hp=0, stuns=False)
    absorbed = held(sum(worn) - piercing, hit.damage)
    taken = hit.damage - absorbed
    left = max(0, hp - taken)
    return Wound(absorbed, taken, left, stuns=2 * taken >= hp and not is_dead(left))


def risks_lasting_injury(before: int, after: int) -> bool:
    return is_unconscious(after) and not is_unconscious(before)


def lasting_injury(die: int, result: Outcome) -> int:
    """What a stat loses for good, given the CON × 5 test."""
    return 0 if result.succeeded else min(_two_dice(die))


def injured_stat(value: int, loss: int) -> int:
    return min(value, max(LEAST_INJURED_STAT, value - loss))


def check_can_heal(hp: int) -> None:
    """To be asked before the First Aid or CON test is rolled."""
    if is_dead(hp):
        raise Refused(_("The dead do not heal."))


def check_first_aid(hp: int, most_hp: int, tried: bool) -> None:
    check_can_heal(hp)
    if hp >= most_hp:
        raise Refused(_("There is no injury to treat."))
    if tried:
        raise Refused(_("First Aid can be tried once for each injury."))


# Each of the following gives a change, negative for a loss, to be held with `rules.resources.held`.


def first_aid(result: Outcome, dice: Dice) -> Rolled:
    if result is Outcome.FAILURE:
        return Rolled((), 0)
    if result is Outcome.FUMBLE:
        return _times(-1, _D4.roll(dice, _("Damage from fumbled First Aid")))
    return _times(2 if result is Outcome.CRITICAL else 1, _D4.roll(dice, _("HP healed by First Aid")))


def revival(result: Outcome, dice: Dice) -> Rolled:
    """First Aid on the dead, whom a critical helps no more and a fumble harms no further."""
    return _D4.roll(dice, _("HP healed by First Aid")) if result.succeeded else Rolled((), 0)


def rest(result: Outcome, dice: Dice) -> Rolled:
    """HP from a day's rest, given the outcome of its CON × 5 test."""
    if result is Outcome.CRITICAL:
        return _D4.roll(dice, _("HP regained by rest"))
    return Rolled((), {Outcome.SUCCESS: 1, Outcome.FAILURE: 0, Outcome.FUMBLE: -1}[result])


def exhaustion(dice: Dice) -> Rolled:
    return _times(-1, _D6.roll(dice, _("WP lost to exhaustion")))


def sleep(dice: Dice) -> Rolled:
    return _D6.roll(dice, _("WP regained by sleep"))


def _times(factor: int, rolled: Rolled) -> Rolled:
    return Rolled(rolled.faces, rolled.total * factor)
