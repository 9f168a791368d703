"""A Skill Challenge, from the fall of the dice to the changes in resources."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, product

from rules.dice import Dice
from rules.errors import Refused
from rules.language import _
from rules.pool.table import SIDES, Effect, Face, Table, Upgrade
from rules.resources import held

MOST_NEEDED = 30


@dataclass(frozen=True)
class Whole:
    """One whole Critical or Fumble, to be taken or left on its own."""

    good: bool  # a Critical
    effect: Effect


@dataclass(frozen=True)
class Offer:
    """Upgrading the dice at these positions beats the challenge."""

    positions: tuple[int, ...]
    cost: Counter[str]


@dataclass(frozen=True)
class Challenge:
    """`dice` are the numbers shown, and `upgraded` the positions of those that were paid for."""

    table: Table
    needs: int
    dice: tuple[int, ...]
    upgraded: tuple[int, ...] = ()

    @classmethod
    def roll(cls, table: Table, needs: int, count: int, dice: Dice, purpose: str) -> "Challenge":
        if not 1 <= needs <= MOST_NEEDED:
            raise Refused(
                _("A challenge needs from 1 to %(most)d Successes.") % {"most": MOST_NEEDED}, "needs"
            )
        return cls(table, needs, tuple(dice.roll(SIDES, count, purpose)))

    @property
    def faces(self) -> list[Face]:
        return [self.table.faces[die - 1] for die in self.dice]

    @property
    def success_halves(self) -> list[int]:
        """Of each die, with what was paid for."""
        return [
            face.upgrade.success_halves if face.upgrade and position in self.upgraded else face.success_halves
            for position, face in enumerate(self.faces)
        ]

    @property
    def successes(self) -> int:
        return sum(self.success_halves) // 2

    @property
    def fumbles(self) -> int:
        return sum(face.fumble_halves for face in self.faces) // 2

    @property
    def criticals(self) -> int:
        return sum(face.critical_halves for face in self.faces) // 2

    @property
    def beaten(self) -> bool:
        return self.successes >= self.needs

    @property
    def cost(self) -> Counter[str]:
        cost: Counter[str] = Counter()
        for position in self.upgraded:
            if upgrade := self.table.faces[self.dice[position] - 1].upgrade:
                cost[upgrade.resource] += upgrade.cost
        return cost

    def offers(self, has: Mapping[str, int]) -> list[Offer]:
        """The affordable ways to turn failure into success, cheapest first, without any that overpays."""
        if self.beaten:
            return []
        alike: dict[tuple[int, Upgrade], list[int]] = defaultdict(list)
        for position, face in enumerate(self.faces):
            if face.upgrade:
                alike[face.success_halves, face.upgrade].append(position)
        choices = ([group[:count] for count in range(len(group) + 1)] for group in alike.values())
        tries = (replace(self, upgraded=tuple(sorted(chain(*choice)))) for choice in product(*choices))
        winning = (Offer(attempt.upgraded, attempt.cost) for attempt in tries if attempt.beaten)
        offers: list[Offer] = []
        for offer in sorted(winning, key=lambda offer: (offer.cost.total(), offer.positions)):
            if offer.cost <= Counter(has) and not any(other.cost <= offer.cost for other in offers):
                offers.append(offer)
        return offers

    def upgrade(self, positions: Collection[int], has: Mapping[str, int]) -> "Challenge":
        for offer in self.offers(has):
            if set(offer.positions) == set(positions):
                return replace(self, upgraded=offer.positions)
        raise Refused(_("That upgrade is not on offer: it must beat the challenge, and you must afford it."))

    @property
    def wholes(self) -> list[Whole]:
        critical = Whole(good=True, effect=self.table.critical)
        fumble = Whole(good=False, effect=self.table.fumble)
        return [critical] * self.criticals + [fumble] * self.fumbles

    @property
    def preselected(self) -> list[int]:
        """Positions in `wholes`: the good ones after a success, all after a failure."""
        return [position for position, whole in enumerate(self.wholes) if whole.good or not self.beaten]

    def triggered(self, chosen: Collection[int]) -> list[Whole]:
        """`chosen` are positions in `wholes`; after a failure there is no choice."""
        wholes = self.wholes
        if not self.beaten:
            return wholes
        if not set(chosen) <= set(range(len(wholes))):
            raise Refused(_("Choose among the effects that were rolled."))
        return [whole for position, whole in enumerate(wholes) if position in chosen]


def resources_after(
    wholes: Iterable[Whole], has: Mapping[str, int], maximums: Mapping[str, int]
) -> dict[str, int]:
    """Changes are summed before they are held. One to a resource that has since been removed is dropped."""
    totals = Counter(has)
    for whole in wholes:
        totals.update(whole.effect.changes)
    return {resource: held(totals[resource], maximums[resource]) for resource in has}
