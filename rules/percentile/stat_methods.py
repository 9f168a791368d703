"""The three ways to make a new Operative's stats."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from rules.dice import Dice
from rules.errors import Refused
from rules.language import _
from rules.percentile.names import abbreviation
from rules.percentile.stats import NEW_RANGE, STATS

POINTS = 72
ARRAYS = ((13, 13, 12, 12, 11, 11), (15, 14, 12, 11, 10, 10), (17, 14, 12, 10, 10, 9))


class Method(StrEnum):
    ROLLED = "rolled"
    POINTS = "points"
    ARRAY = "array"


def roll_stats(dice: Dice) -> tuple[int, ...]:
    """Six throws, to be assigned freely."""
    throws = (
        dice.roll(6, 4, _("Stat roll %(number)s of %(count)s") % {"number": number, "count": len(STATS)})
        for number in range(1, len(STATS) + 1)
    )
    return tuple(sum(throw) - min(throw) for throw in throws)


def points_left(stats: Mapping[str, int]) -> int:
    return POINTS - sum(stats.values())


def check(method: Method, stats: Mapping[str, int], rolled: Sequence[int] = ()) -> None:
    lowest, highest = NEW_RANGE
    if stats.keys() != STATS.keys():
        raise Refused(_("Give a value to each of %(stats)s.") % {"stats": ", ".join(STATS)}, "stats")
    for stat, value in stats.items():
        if not lowest <= value <= highest:
            raise Refused(
                _("%(stat)s is %(value)s; a new Operative’s stats run from %(lowest)s to %(highest)s.")
                % {"stat": abbreviation(stat), "value": value, "lowest": lowest, "highest": highest},
                stat,
            )
    values = tuple(sorted(stats.values(), reverse=True))
    if method == Method.POINTS and points_left(stats):
        raise Refused(
            _("The stats must add up to %(points)s; these make %(total)s.")
            % {"points": POINTS, "total": sum(values)},
            "stats",
        )
    if method == Method.ARRAY and values not in ARRAYS:
        raise Refused(
            _("Use each number of one array once: %(first)s; or %(second)s; or %(third)s.")
            % dict(zip(("first", "second", "third"), map(_listed, ARRAYS), strict=True)),
            "stats",
        )
    if method == Method.ROLLED and sorted(values) != sorted(rolled):
        raise Refused(
            _("Use each roll once: %(rolled)s.") % {"rolled": _listed(rolled)}
            if rolled
            else _("Roll the stats first."),
            "stats",
        )


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))
