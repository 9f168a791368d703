"""A clue names a skill, and whoever is competent in it finds it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns.journal.draft import Draft
from campaigns.models import Campaign
from games.pool.characters.characters import competences_of
from games.pool.universe.revisions import Revision, universe_of
from rules import blackouts
from rules.text import name_key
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


def revise_clues(draft: Draft, revision: Revision, among: Q) -> None:
    """They follow a renamed skill. One whose skill is gone stays, and the case file says what is wrong."""
    renamed = {name_key(was): now for was, now in revision.skills.items() if now and now != was}
    if not renamed:
        return

    def reworded(clue: str) -> str:
        return renamed.get(name_key(clue), clue)

    for handout in draft.campaign.handouts.filter(among, verbatim=False):
        draft.set(handout, clue=reworded(handout.clue), text=blackouts.with_clues(handout.text, reworded))
