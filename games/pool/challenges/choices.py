"""A waiting challenge as the sheet and the panel show it."""

from dataclasses import dataclass
from functools import cached_property

from games.pool.challenges import challenges
from games.pool.challenges.throws import challenge_of, fallen, in_words, tally
from rolls.models import WaitingChallenge
from rules.pool import words
from rules.pool.challenge import Challenge


@dataclass
class Choice:
    row: WaitingChallenge

    @cached_property
    def challenge(self) -> Challenge:
        return challenge_of(self.row.throw)

    @property
    def dice(self) -> list[tuple[int, str, str]]:
        return fallen(self.challenge)

    @property
    def tally(self) -> str:
        return tally(self.challenge)

    @property
    def offers(self) -> list[tuple[str, str]]:
        """Each upgrade's dice, as the form sends them, and its cost."""
        return [
            (" ".join(map(str, offer.positions)), words.amounts(offer.cost))
            for offer in challenges.offers(self.row)
        ]

    @property
    def effects(self) -> list[tuple[str, bool]]:
        preselected = self.challenge.preselected
        return [(in_words(whole), place in preselected) for place, whole in enumerate(self.challenge.wholes)]
