"""Exact chances, by counting the ways that the dice can fall."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from rules.pool.table import SIDES, Face, Table


class _Kind(NamedTuple):
    """Faces that give the same for free and offer the same upgrade."""

    halves: int
    gain: int
    cost: int
    resource: str


def chance(table: Table, dice: int, needs: int, budget: Mapping[str, int] | None = None) -> Fraction:
    """Of `needs` Successes or more, for a player who will spend up to `budget` on upgrades."""
    spendable = frozenset(item for item in (budget or {}).items() if item[0] in table.prices)
    ways = _ways(table.faces, dice, spendable)
    return Fraction(sum(count for halves, count in ways.items() if halves >= 2 * needs), SIDES**dice)


@lru_cache(maxsize=512)
def _ways(faces: tuple[Face, ...], dice: int, spendable: frozenset[tuple[str, int]]) -> Counter[int]:
    """How many falls of the dice reach each total of Success halves, upgraded as well as can be paid."""
    budget = dict(spendable)
    plain: Counter[int] = Counter()
    kinds: Counter[_Kind] = Counter()
    for face in faces:
        if (upgrade := face.upgrade) and upgrade.cost <= budget.get(upgrade.resource, 0):
            gain = upgrade.success_halves - face.success_halves
            kinds[_Kind(face.success_halves, gain, upgrade.cost, upgrade.resource)] += 1
        else:
            plain[face.success_halves] += 1
    # Horner's scheme: the falls with n upgradable dice join at step n, and each later step adds a plain die.
    ways: Counter[int] = Counter()
    for upgradable in _upgradable_ways(kinds, dice, budget):
        earlier, ways = ways, upgradable
        for total, count in earlier.items():
            for halves, sides in plain.items():
                ways[total + halves] += count * sides
    return ways


def _upgradable_ways(kinds: Counter[_Kind], dice: int, budget: dict[str, int]) -> list[Counter[int]]:
    """For each number of dice that show an upgradable face, the ways to each total from those dice."""
    mixes: list[tuple[tuple[int, ...], int]] = [((), 1)]
    for sides in kinds.values():
        mixes = [
            ((*counts, count), ways * comb(left, count) * sides**count)
            for counts, ways in mixes
            for left in [dice - sum(counts)]
            for count in range(left + 1)
        ]
    best_gain: dict[tuple[int, ...], int] = {}
    totals: list[Counter[int]] = [Counter() for _ in range(dice + 1)]
    for counts, ways in mixes:
        halves, gain, purse = 0, 0, budget.copy()
        for kind, count in zip(kinds, counts, strict=True):
            halves += kind.halves * count
            gain += kind.gain * count
            purse[kind.resource] -= kind.cost * count
        if min(purse.values(), default=0) < 0:
            # Some die goes without, and every mix with one die fewer came earlier.
            gain = max(
                best_gain[(*counts[:index], count - 1, *counts[index + 1 :])]
                for index, count in enumerate(counts)
                if count
            )
        best_gain[counts] = gain
        totals[sum(counts)][halves + gain] += ways
    return totals
