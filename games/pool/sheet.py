"""A pool character's page, to play and to edit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from django.db.models import prefetch_related_objects
from django.http import Http404

from campaigns.journal.item import Item
from campaigns.journal.kinds import visible_changes
from games.pool.challenges import challenges
from games.pool.challenges.asking import uses_competence
from games.pool.challenges.chances import Pool, odds_table, pool_of
from games.pool.challenges.choices import Choice
from games.pool.challenges.views import HELP_DICE
from games.pool.characters.characters import competences_of
from games.pool.screen import PoolScreen
from rolls.models import Proposal
from rules.pool import words
from rules.pool.table import Table
from rules.pool.universe import Skill
from rules.text import sort_key
from screens.screen import Part
from screens.sheet import Sheet

_NUMBERS = "campaign competence:{id} resource:{id}"


@dataclass
class SkillRow:
    skill: Skill
    competent: bool
    pool: Pool

    @property
    def id(self) -> str:
        """Safe in HTML, and the same wherever the row moves."""
        return self.skill.name.encode().hex()

    @property
    def faces(self) -> list[str]:
        return words.faces(self.pool.table)


class PoolSheet(PoolScreen, Sheet):
    template = "pool/sheet/play.html"
    edit_template = "pool/sheet/edit.html"
    before_any_roll = "Pick what it needs, then Roll."
    follow_a_form = ("skills",)
    parts: ClassVar[dict[str, Part]] = Sheet.parts | {
        "skills": Part("pool/sheet/skills.html", _NUMBERS),
        "tables": Part("pool/sheet/tables.html", "campaign competence:{id}"),
        "odds": Part("pool/sheet/odds.html", _NUMBERS, dialog="Odds of {screen.chosen.name}"),
        "prompts": Part("sheet/prompts.html", f"ask passednote:{{id}} {_NUMBERS}"),
        "choice": Part("pool/sheet/choice.html", "waitingchallenge:{id} proposal:{id} resource:{id}"),
        "edit-resources": Part("pool/sheet/edit.html#resources", "resource:{id}"),
        "edit-competences": Part("pool/sheet/edit.html#competences", "campaign competence:{id}"),
    }

    @property
    def subtitle(self) -> str:
        return f"{self.universe.allround_dice} Allround + {self.universe.competence_dice} Competence"

    @cached_property
    def competences(self) -> set[str]:
        prefetch_related_objects([self.character], "competences", "resources")
        return competences_of(self.character)

    @property
    def foreign_competences(self) -> list[str]:
        """Chosen while the Universe had a skill whose adding has since been undone."""
        return sorted(self.competences.difference(skill.name for skill in self.universe.skills))

    @property
    def unchosen(self) -> int:
        return max(0, self.universe.competences - sum(row.competent for row in self.skills))

    def _pool(self, skill: Skill, competence: bool) -> Pool:
        help_dice = self.typed(HELP_DICE, "help_dice") or 0
        return pool_of(self.universe, self.character, skill.name, help_dice, competence)

    @cached_property
    def skills(self) -> list[SkillRow]:
        """Competent ones first, led by those whose table is their own."""
        rows = [
            SkillRow(skill, skill.name in self.competences, self._pool(skill, uses_competence(self.query)))
            for skill in self.universe.skills
        ]
        return sorted(
            rows,
            key=lambda row: (
                not row.competent,
                not (row.competent and row.skill.table),
                sort_key(row.skill.name),
            ),
        )

    @property
    def tables(self) -> list[tuple[str, list[str], Table]]:
        """Those of the competent skills, each once."""
        sharing: dict[str, list[SkillRow]] = {}
        for row in self.skills:
            if row.competent:
                sharing.setdefault(row.skill.name if row.skill.table else "", []).append(row)
        return [
            (", ".join(row.skill.name for row in rows), rows[0].faces, rows[0].pool.table)
            for rows in sharing.values()
        ]

    @cached_property
    def chosen(self) -> Skill:
        for skill in self.universe.skills:
            if skill.name == self.asked("skill"):
                return skill
        raise Http404

    @property
    def odds(self) -> dict[str, object]:
        pools = (
            {"With Competence": self._pool(self.chosen, True)} if self.chosen.name in self.competences else {}
        )
        return odds_table(pools | {"Allround only": self._pool(self.chosen, False)})

    @property
    def choices(self) -> list[Choice]:
        return [Choice(row) for row in challenges.waiting(self.viewer).filter(character=self.subject_id)]

    @cached_property
    def proposal(self) -> Proposal | None:
        return Proposal.objects.filter(character=self.subject_id).first()

    def pushed(self, item: Item) -> Iterator[str]:
        yield from super().pushed(item)
        if any(each["row"] == "waitingchallenge" for each in visible_changes(item.entry, self.viewer)):
            yield self.part("choice")
