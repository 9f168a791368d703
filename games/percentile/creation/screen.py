"""One step of guided creation. The screen's subject is the step's name."""

from functools import cached_property
from typing import Any, ClassVar

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.viewer import Viewer
from games.percentile.creation import rows
from games.percentile.creation.drafts import Making
from games.percentile.creation.steps import STEPS, first_unfinished, step_named
from games.percentile.creation.texts import TEXTS, TYPE_LENGTH
from games.percentile.operatives.views import DETAILS
from rules.percentile import creation, generator, kits, planning, professions, stat_methods
from rules.percentile.skills import COMMON_TYPES, Skill, shown_type
from rules.text import name_key
from screens.screen import Part, Screen

# A seat hears of its own saves only as journal entries: the changed row itself is sent to no player.
_SAVES = "journal"
_DETAIL_LABELS = {
    "employer": gettext_lazy("Employer"),
    "nationality": gettext_lazy("Nationality"),
    "sex": gettext_lazy("Sex"),
    "age": gettext_lazy("Age"),
    "education": gettext_lazy("Education"),
}


class Creation(Screen):
    name = "creation"
    template = "percentile/creation/page.html"
    parts: ClassVar[dict[str, Part]] = {
        "progress": Part("percentile/creation/page.html#progress", _SAVES),
        "choices": Part("percentile/creation/page.html#choices", _SAVES),
        "count": Part("percentile/creation/page.html#count", _SAVES),
        "typed-skill": Part(
            "percentile/creation/dialogs.html#typed_skill", dialog=gettext_lazy("A skill with a type")
        ),
        "other-training": Part(
            "percentile/creation/dialogs.html#other_training", dialog=gettext_lazy("Other training")
        ),
        "start-again": Part(
            "percentile/creation/dialogs.html#start_again", dialog=gettext_lazy("Start again?")
        ),
    }
    steps = STEPS
    arrays = stat_methods.ARRAYS
    custom_bonds = professions.CUSTOM_BONDS
    common_motivations = generator.COMMON_MOTIVATIONS
    type_length = TYPE_LENGTH

    def __init__(self, viewer: Viewer, step: str, request: HttpRequest) -> None:
        super().__init__(viewer, step, request)
        self.step = step_named(step)
        making = Making(viewer)
        self.plan, self.skills = making.plan, making.skills
        self.unfinished, self.reason = first_unfinished(making)
        self.blocked = self.unfinished.number < self.step.number

    @cached_property
    def texts(self) -> dict[str, dict[str, Any]]:
        return {
            name: {"name": name, "value": text.read(self.plan), "longest": text.longest}
            for name, text in TEXTS.items()
        }

    @property
    def count(self) -> str:
        """What is left to spend in this step."""
        plan, step = self.plan, "" if self.blocked else self.step.name
        if step == "stats" and plan.method == stat_methods.Method.POINTS:
            return _points_left(stat_methods.points_left(plan.stats))
        if step == "skills" and plan.is_custom:
            numbers = {"count": len(plan.custom), "all": professions.CUSTOM_SKILLS}
            skills = _("%(count)s of %(all)s skills") % numbers
            return f"{skills}, {_points_left(planning.custom_points_left(plan))}"
        if step == "skills" and self.profession.choose:
            return _choices_left(self.profession.choose - len(self.profession.chosen(plan.choices)))
        if step == "picks":
            left = creation.picks_left(plan)
            return ngettext("%(count)s pick left", "%(count)s picks left", left) % {"count": left}
        return ""

    @property
    def stats(self) -> list[rows.StatRow]:
        return rows.stat_rows(self.plan)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted(self.plan.stats.values(), reverse=True))

    @property
    def starting(self) -> dict[str, int]:
        values = creation.starting_values(self.plan.stats)
        shown = {_("HP"): values["hp"], _("WP"): values["wp"]}
        if self.viewer.is_gm or not self.campaign.hide_sanity:
            shown |= {_("SAN"): values["san"], _("Breaking Point"): values["breaking_point"]}
        return shown

    @property
    def listed_professions(self) -> list[professions.Profession]:
        return [professions.listed(name, self.skills) for name in professions.PROFESSIONS]

    @cached_property
    def profession(self) -> professions.Profession:
        return professions.listed(self.plan.profession, self.skills)

    @property
    def profession_name(self) -> str:
        return creation.profession_name(self.plan, self.skills)

    @property
    def open_types(self) -> list[tuple[professions.Slot, dict[str, Any], list[str]]]:
        """Each slot that needs a type, with its field and some common answers."""
        return [
            (slot, self.texts[slot.id], list(map(shown_type, COMMON_TYPES[self.skills.key(slot.name)])))
            for slot in self.profession.slots(self.plan.choices)
            if slot.needs_type
        ]

    @property
    def families(self) -> dict[str, Skill]:
        return {key: skill for key, skill in self.skills.by_key.items() if skill.typed}

    @property
    def custom_rows(self) -> list[rows.SkillRow]:
        return rows.custom_rows(self.plan, self.skills)

    @property
    def pick_rows(self) -> dict[str, list[rows.SkillRow]]:
        return rows.pick_rows(self.plan, self.skills)

    @property
    def bonds(self) -> list[dict[str, Any]]:
        return [self.texts[f"bonds-{index}"] for index in range(creation.bond_count(self.plan, self.skills))]

    @property
    def motivations(self) -> list[dict[str, Any]]:
        return [self.texts[f"motivations-{index}"] for index in range(creation.MOST_MOTIVATIONS)]

    @property
    def personal(self) -> list[dict[str, Any]]:
        return [self.texts[detail] | {"label": _DETAIL_LABELS[detail]} for detail in DETAILS]

    @property
    def given_training(self) -> dict[str, str]:
        return creation.given_training(self.plan, self.skills)

    @property
    def training(self) -> list[rows.TrainingRow]:
        return rows.training_rows(self.plan, self.skills)

    @property
    def usable(self) -> dict[str, str]:
        return creation.usable(self.plan, self.skills)

    @property
    def kit(self) -> kits.Kit:
        return kits.kit_for(self.plan, self.skills)

    @property
    def best_skills(self) -> list[tuple[str, int]]:
        ratings = creation.ratings_so_far(self.plan, self.skills).items()
        raised = [(name, rating) for name, rating in ratings if rating > self.skills.skill(name).base]
        return sorted(raised, key=lambda each: (-each[1], name_key(each[0])))


def _points_left(number: int) -> str:
    if number < 0:
        return ngettext("%(count)s point too many", "%(count)s points too many", -number) % {"count": -number}
    return ngettext("%(count)s point left", "%(count)s points left", number) % {"count": number}


def _choices_left(number: int) -> str:
    if number < 0:
        return ngettext("%(count)s choice too many", "%(count)s choices too many", -number) % {
            "count": -number
        }
    return ngettext("%(count)s choice left", "%(count)s choices left", number) % {"count": number}
