"""A pool character on paper, with a card for each table that they are competent with."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from games.pool.files.schema import PoolCharacterFile
from rules.pool import words
from rules.pool.files import parse
from rules.pool.universe import Skill
from rules.text import name_key
from sheets.models import Character


@dataclass
class TableCard:
    skill: Skill
    faces: list[str]
    fumble: str
    critical: str


class PoolPaper:
    """With no file, a blank sheet and a card for each table of the Universe."""

    template = "pool/paper.html"

    def __init__(
        self, campaign: Campaign, file: PoolCharacterFile | None, character: Character | None
    ) -> None:
        self.file, self.universe = file, parse(campaign.universe)

    @property
    def resources(self) -> list[tuple[str, int | None, list[bool]]]:
        """Each one's name, its value, and a box a point."""
        if self.file is None:
            return [(name, None, [False] * most) for name, most in self.universe.maximums.items()]
        return [
            (r.name, r.current, [box < r.current for box in range(r.maximum)]) for r in self.file.resources
        ]

    @property
    def skills(self) -> list[tuple[Skill, bool]]:
        competent = set(map(name_key, self.file.competences if self.file else ()))
        return [(skill, name_key(skill.name) in competent) for skill in self.universe.skills]

    @property
    def cards(self) -> list[TableCard]:
        if self.file:
            return [self._card(skill) for skill, competent in self.skills if competent]
        cards = [self._card(skill) for skill in self.universe.skills if skill.table]
        if simple := next((skill for skill in self.universe.skills if not skill.table), None):
            every_other = simple.model_copy(update={"name": _("Every other skill"), "description": ""})
            cards.append(replace(self._card(simple), skill=every_other))
        return cards

    def _card(self, skill: Skill) -> TableCard:
        table = self.universe.table(skill.name)
        return TableCard(skill, words.faces(table), words.effect(table.fumble), words.effect(table.critical))
