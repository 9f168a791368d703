"""Tomes and rituals: how their costs are written, and the chance that a ritual works."""

from rules.dice import Expression
from rules.percentile.rolls import target
from rules.percentile.san_loss import Loss

_LOWEST_POWER = 1


def san_cost(text: str) -> Loss | Expression:
    """Dice or a number, which are simply lost, or success/failure, which takes a SAN test."""
    return Loss.parse(text) if "/" in text else Expression.parse(text)


def ritual_target(san: int) -> int:
    return target(99 - san)


def power_after(power: int, spent: int) -> int:
    return max(power - spent, min(power, _LOWEST_POWER))
