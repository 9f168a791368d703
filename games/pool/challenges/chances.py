"""The odds of a challenge as they are shown before the roll."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.pool.characters.characters import amounts_of, competences_of
from rules.dice import MOST_DICE
from rules.pool import words
from rules.pool.challenge import MOST_NEEDED
from rules.pool.odds import chance
from rules.pool.table import Table
from rules.pool.universe import Universe
from sheets.models import Character

USUAL_NEEDS = (1, 2, 3)


@dataclass(frozen=True)
class Odds:
    needs: int
    plain: str = ""
    upgraded: str = ""  # as in "73% with Gear"; empty where upgrades add nothing

    def __str__(self) -> str:
        return f"{self.plain} ({self.upgraded})" if self.upgraded else self.plain

    @property
    def label(self) -> str:
        return _("Needs %(needs)d") % {"needs": self.needs}


@dataclass(frozen=True)
class Pool:
    """Dice on a table, with what can be spent on upgrades."""

    table: Table
    count: int
    budget: Mapping[str, int]

    def __str__(self) -> str:
        return words.dice(self.count)

    def odds(self, needs: int) -> Odds:
        plain = words.percent(chance(self.table, self.count, needs))
        best = words.percent(chance(self.table, self.count, needs, self.budget))
        if best == plain:
            return Odds(needs, plain)
        paid_in = words.both(self.table.prices)
        return Odds(needs, plain, _("%(chance)s with %(resources)s") % {"chance": best, "resources": paid_in})

    @property
    def usual_odds(self) -> list[Odds]:
        return [self.odds(needs) for needs in USUAL_NEEDS]

    @property
    def possible_needs(self) -> list[int]:
        every = range(1, MOST_NEEDED + 1)
        return [n for n in every if n in USUAL_NEEDS or chance(self.table, self.count, n, self.budget)]


def pool_of(
    universe: Universe, character: Character, skill: str, help_dice: int = 0, competence: bool = True
) -> Pool:
    """Help past the limit of dice is left out here, and refused at the roll."""
    count = universe.pool(competence and skill in competences_of(character))
    return Pool(universe.table(skill), min(count + help_dice, MOST_DICE), amounts_of(character))


def odds_table(pools: Mapping[str, Pool]) -> dict[str, object]:
    """A column for each pool, and a row for each number of Successes that one of them can reach."""
    needs = max((pool.possible_needs for pool in pools.values()), key=len)
    return {"pools": pools, "rows": [[pool.odds(n) for pool in pools.values()] for n in needs]}
