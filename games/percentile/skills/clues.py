"""A clue such as "Forensics 40" is a task without a roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Campaign
from games.percentile.combat.able import bar_to
from games.percentile.skills import tasks
from games.percentile.skills.skill_list import SkillList
from games.percentile.skills.terms import Task, verdict
from rules.errors import Refused
from rules.percentile.ability import Activity
from rules.percentile.matching import Found, Match
from rules.percentile.skills import HIGHEST_RATING
from sheets.models import Character, Rating


@dataclass(frozen=True)
class SkillClue:
    task: Task
    needs: int

    @property
    def label(self) -> str:
        return f"{self.task.label} {self.needs}"

    def can_try(self, character: Character) -> bool:
        return not bar_to(character, Activity.ACT)

    def is_found_by(self, character: Character) -> bool:
        return verdict(character, self.task, self.needs).managed

    def judge(self, draft: Draft, characters: Sequence[Character]) -> None:
        tasks.judge(draft, characters, self.task, self.needs, challenging=True)


def _match(campaign: Campaign, words: str) -> Match:
    """A clue is kept as it was typed, which may have been on a device with another language."""
    skills = SkillList.of(campaign)
    on_sheets = dict(
        Rating.objects.filter(character__campaign=campaign).values_list("key", "name").distinct()
    )
    for language in translation.get_language(), *dict(settings.LANGUAGES):
        with translation.override(language):
            found = skills.match(words, on_sheets)
        if found.found is Found.STAT or found.key in skills.by_key or found.key in on_sheets:
            return found
    return skills.match(words, on_sheets)


def read_clue(campaign: Campaign, words: str) -> SkillClue:
    found = _match(campaign, words)
    names = {"name": found.name}
    if found.found is Found.NOTHING:
        raise Refused(_("“%(name)s” is no skill or stat of this campaign.") % names)
    if found.found is Found.FAMILY:
        raise Refused(_("%(name)s needs its type, as in “Science (Biology) 40”.") % names)
    if found.number is None or not 1 <= found.number <= HIGHEST_RATING:
        raise Refused(_("Say how much %(name)s it needs, from 1 to 99, as in “Forensics 40”.") % names)
    return SkillClue(Task(found.key, found.name), found.number)
