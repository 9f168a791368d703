"""The steps of guided creation, in order, each with the rule that lets it be left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from games.percentile.creation.drafts import Making
from rules.errors import Refused
from rules.percentile import creation
from rules.percentile.catalogue import Catalogue
from rules.percentile.plan import Plan

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words


@dataclass(frozen=True)
class Step:
    name: str
    title: "Words"
    short_title: "Words"
    check: Callable[[Plan, Catalogue], object]

    @property
    def number(self) -> int:
        return STEPS.index(self) + 1

    @property
    def previous(self) -> "Step | None":
        return STEPS[self.number - 2] if self.number > 1 else None

    @property
    def following(self) -> "Step | None":
        return STEPS[self.number] if self.number < len(STEPS) else None


STEPS = [
    Step("stats", _("Stats"), _("Stats"), lambda plan, skills: creation.checked_stats(plan)),
    Step("profession", _("Profession"), _("Profession"), creation.profession_name),
    Step("skills", _("Professional skills"), _("Skills"), creation.taught),
    Step("picks", _("Bonus picks"), _("Picks"), creation.checked_ratings),
    Step("bonds", _("Bonds and motivations"), _("Bonds"), creation.checked_bonds),
    Step("training", _("Special training"), _("Training"), creation.checked_training),
    Step("details", _("Personal details"), _("Details"), creation.finish),
]


def step_named(name: str) -> Step:
    for step in STEPS:
        if step.name == name:
            return step
    raise Http404


def first_unfinished(making: Making) -> tuple[Step, str]:
    """With the rule that it breaks; the last step, and no reason, once all is legal."""
    for step in STEPS:
        try:
            step.check(making.plan, making.skills)
        except Refused as refusal:
            return step, str(refusal)
    return STEPS[-1], ""
