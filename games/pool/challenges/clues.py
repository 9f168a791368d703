"""A clue names a skill, and whoever is competent in it finds it."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.journal.draft import Draft
from campaigns.models import Campaign
from games.pool.characters.characters import competences_of
from games.pool.universe.revisions import universe_of
from sheets.models import Character


@dataclass(frozen=True)
class CompetenceClue:
    label: str

    def can_try(self, character: Character) -> bool:
        return True

    def is_found_by(self, character: Character) -> bool:
        return self.label in competences_of(character)

    def judge(self, draft: Draft, characters: Sequence[Character]) -> None:
        """Nothing comes of falling short."""


def read_clue(campaign: Campaign, words: str) -> CompetenceClue:
    return CompetenceClue(universe_of(campaign).skill(words).name)
