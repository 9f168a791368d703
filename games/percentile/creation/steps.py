"""The steps of guided creation, in order, each with the rule that lets it be left."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import Http404

from games.percentile.creation.drafts import Making
from rules.errors import Refused
from rules.percentile import creation
from rules.percentile.catalogue import Catalogue
from rules.percentile.plan import Plan


@dataclass(frozen=True)
class Step:
    name: str
    title: str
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
    Step("stats", "Stats", lambda plan, _: creation.checked_stats(plan)),
    Step("profession", "Profession", creation.profession_name),
    Step("skills", "Professional skills", creation.taught),
    Step("picks", "Bonus picks", creation.checked_ratings),
    Step("bonds", "Bonds and motivations", creation.checked_bonds),
    Step("training", "Special training", creation.checked_training),
    Step("details", "Personal details", creation.finish),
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
