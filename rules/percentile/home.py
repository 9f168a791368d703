"""Home scenes: what each pursuit tests, gives and costs."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Expression
from rules.percentile.rolls import Modifier, Outcome
from rules.percentile.skills import HIGHEST_RATING, UNNATURAL
from rules.percentile.stats import STATS, test_base

DISBELIEVED = Modifier(-20)
CASE_SKILLS = ("criminology", "occult")
CASE_SAN = Expression(1, 6, -3)
STUDY_COST = Expression(1, 4)
SKILL_GAIN = Expression(3, 6)
HIGHEST_TRAINED_STAT = 18


class Pursuit(StrEnum):
    BOND = "bond"
    ALONE = "alone"
    NEW_BOND = "new-bond"
    TRUTHFUL = "truthful-therapy"
    GUARDED = "guarded-therapy"
    MOTIVATION = "motivation"
    TRAINING = "training"
    SPECIAL_TRAINING = "special-training"
    OLD_CASE = "old-case"
    TOME = "tome"


class Clue(StrEnum):
    TRUE = "true"
    NONE = "none"
    FALSE = "false"


@dataclass(frozen=True)
class Result:
    """`san` and `bond` are dice or a number, and are lost where they begin with a minus sign."""

    san: str = "0"
    bond: str = "0"  # to the Bond that the time was spent with
    cures: bool = False
    new_bond: bool = False
    cost: int = 0


def _row(critical: Result, success: Result, failure: Result, fumble: Result) -> Mapping[Outcome, Result]:
    return {
        Outcome.CRITICAL: critical,
        Outcome.SUCCESS: success,
        Outcome.FAILURE: failure,
        Outcome.FUMBLE: fumble,
    }


# The pursuits that one open test decides.
RESULTS = {
    Pursuit.BOND: _row(
        Result(bond="1D6", san="1"), Result(bond="1D6"), Result(bond="1"), Result(bond="-1D4", san="-1")
    ),
    Pursuit.ALONE: _row(
        Result("4", cost=1), Result("1D4", cost=1), Result("1", cost=1), Result("-1D4", cost=1)
    ),
    Pursuit.NEW_BOND: _row(Result(new_bond=True, cost=1), Result(new_bond=True, cost=1), Result(), Result()),
    Pursuit.TRUTHFUL: _row(
        Result("6", cures=True, cost=1), Result("1D6", cost=1), Result("1", cost=1), Result("-1", cost=1)
    ),
    Pursuit.GUARDED: _row(
        Result("4", cures=True, cost=1), Result("1D4", cost=1), Result(cost=1), Result("-1", cost=1)
    ),
    Pursuit.MOTIVATION: _row(Result("1D4", cost=1), Result("1", cost=1), Result(), Result("-1")),
}


def amount_of(written: str) -> tuple[int, Expression]:
    """The sign and the dice of a `Result`'s amount."""
    return -1 if written.startswith("-") else 1, Expression.parse(written.removeprefix("-"))


def san_ceiling(power: int, most_san: int) -> int:
    return min(test_base(power), most_san)


def san_after_gain(san: int, gain: int, power: int, most_san: int) -> int:
    """SAN that already stands above the ceiling is kept."""
    return max(san, min(san + gain, san_ceiling(power, most_san)))


def can_train(key: str, value: int) -> bool:
    """`key` is a stat's name or a skill's key."""
    if key in STATS:
        return value < HIGHEST_TRAINED_STAT
    return key != UNNATURAL and value < HIGHEST_RATING


def clue_from(outcome: Outcome) -> Clue:
    if outcome.succeeded:
        return Clue.TRUE
    return Clue.FALSE if outcome is Outcome.FUMBLE else Clue.NONE
