"""An Operative's page, to play and to edit."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from django.template.loader import render_to_string

from campaigns.journal.feed import Item
from campaigns.journal.kinds import visible_changes
from campaigns.models import Audience
from rolls.models import AwaitedDie
from rolls.percentile.improvement import awaited_dice
from rules.percentile.rolls import LUCK
from rules.percentile.skills import TRAINING_SUGGESTIONS
from screens.percentile import condition
from screens.percentile.rows import SkillRow, StatRow, TrainingRow, skill_rows, stat_rows, training_rows
from screens.screen import Part
from screens.sheet import Sheet
from screens.vitals import Vital
from sheets.models import Rating
from sheets.skill_list import SkillList
from sheets.views.operatives import DETAILS

_SKILLS = "rating:{id} training:{id} stat:{id} campaignskill"


class OperativeSheet(Sheet):
    template = "percentile/sheet/play.html"
    edit_template = "percentile/sheet/edit.html"
    parts: ClassVar[dict[str, Part]] = Sheet.parts | {
        "skills": Part("percentile/sheet/skills.html", _SKILLS),
        "stats": Part("percentile/sheet/stats.html", "stat:{id} resource:{id} operative:{id}"),
        "prompts": Part(
            "percentile/sheet/prompts.html",
            "ask passednote:{id} awaiteddie:{id} resource:{id} operative:{id} rating:{id}",
        ),
        "edit-stats": Part("percentile/sheet/edit_stats.html", "stat:{id} resource:{id} operative:{id}"),
        "edit-skills": Part("percentile/sheet/edit_skills.html", _SKILLS),
        "edit-details": Part("percentile/sheet/edit_details.html", "stat:{id} operative:{id}"),
    }
    luck = LUCK
    suggestions = TRAINING_SUGGESTIONS

    @cached_property
    def vitals(self) -> list[Vital]:
        vitals = super().vitals
        condition.annotate(vitals, self.character.operative)
        return vitals

    @cached_property
    def skill_list(self) -> SkillList:
        return SkillList.of(self.campaign)

    @cached_property
    def skills(self) -> list[SkillRow]:
        return skill_rows(self.viewer, self.character.ratings.all(), self.skill_list)

    @cached_property
    def stats(self) -> list[StatRow]:
        return stat_rows(self.character)

    @cached_property
    def training(self) -> list[TrainingRow]:
        return training_rows(self.character, self.skills, self.stats)

    @property
    def san(self) -> Vital | None:
        return next((vital for vital in self.vitals if vital.name == "SAN"), None)

    @property
    def breaking_point(self) -> int | None:
        known = self.san and self.viewer.may_see(Audience.SANITY, self.subject_id)
        return self.character.operative.breaking_point if known else None

    @property
    def details(self) -> list[tuple[str, str, str]]:
        """Each personal detail's field, label and text."""
        operative = self.character.operative
        fields = [*DETAILS, "san_loss"] if self.character.is_npc else DETAILS
        return [(field, operative.label(field), getattr(operative, field)) for field in fields]

    @cached_property
    def awaited(self) -> list[AwaitedDie]:
        return list(awaited_dice(self.campaign).filter(character=self.subject_id).order_by("rating__name"))

    def pushed(self, item: Item) -> Iterator[str]:
        yield from super().pushed(item)
        marks = [
            change for change in visible_changes(item.entry, self.viewer) if change["model"] == "sheets.mark"
        ]
        if not marks:
            return
        ratings = Rating.objects.filter(character=self.subject_id)
        if not any(change["field"] for change in marks):  # otherwise a mark was revealed, and names no rating
            ratings = ratings.filter(
                id__in={(change["after"] or change["before"])["rating_id"] for change in marks}
            )
        context = {"viewer": self.viewer, "screen": self, "skills": skill_rows(self.viewer, ratings)}
        yield render_to_string("percentile/sheet/skills.html#boxes", context)
