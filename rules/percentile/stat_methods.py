"""The three ways to make a new Operative's stats."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from rules.dice import Dice
from rules.errors import Refused
from rules.percentile.stats import NEW_RANGE, STATS

POINTS = 72
ARRAYS = ((13, 13, 12, 12, 11, 11), (15, 14, 12, 11, 10, 10), (17, 14, 12, 10, 10, 9))


class Method(StrEnum):
    ROLLED = "rolled"
    POINTS = "points"
    ARRAY = "array"


def roll_stats(dice: Dice) -> tuple[int, ...]:
    """Six throws, to be assigned freely."""
    throws = (dice.roll(6, 4, f"Stat roll {number} of {len(STATS)}") for number in range(1, len(STATS) + 1))
    return tuple(sum(throw) - min(throw) for throw in throws)


def points_left(stats: Mapping[str, int]) -> int:
    return POINTS - sum(stats.values())


def check(method: Method, stats: Mapping[str, int], rolled: Sequence[int] = ()) -> None:
    lowest, highest = NEW_RANGE
    if stats.keys() != STATS.keys():
        raise Refused(f"Give a value to each of {', '.join(STATS)}.", "stats")
    for stat, value in stats.items():
        if not lowest <= value <= highest:
            raise Refused(f"{stat} is {value}; a new Operative’s stats run from {lowest} to {highest}.", stat)
    values = tuple(sorted(stats.values(), reverse=True))
    if method == Method.POINTS and points_left(stats):
        raise Refused(f"The stats must add up to {POINTS}; these make {sum(values)}.", "stats")
    if method == Method.ARRAY and values not in ARRAYS:
        raise Refused(f"Use each number of one array once: {'; or '.join(map(_listed, ARRAYS))}.", "stats")
    if method == Method.ROLLED and sorted(values) != sorted(rolled):
        raise Refused(
            f"Use each roll once: {_listed(rolled)}." if rolled else "Roll the stats first.", "stats"
        )


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))
