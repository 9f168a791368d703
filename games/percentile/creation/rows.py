"""The lists that the steps show, worked out from the plan."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.percentile import creation
from rules.percentile.catalogue import Catalogue
from rules.percentile.plan import Plan
from rules.percentile.skills import TRAINING_SUGGESTIONS, UNNATURAL, family_key, shown_name
from rules.percentile.stat_methods import Method
from rules.percentile.stats import NEW_RANGE, STATS, describing_word, full_name
from rules.text import name_key


@dataclass(frozen=True)
class StatRow:
    key: str
    name: str
    value: int
    word: str
    offered: list[int]


@dataclass(frozen=True)
class SkillRow:
    name: str
    covers: str
    rating: int
    added: int  # the points that this step has put into it

    @property
    def label(self) -> str:
        return shown_name(name_key(self.name), self.name)

    @property
    def id(self) -> str:
        return f"skill-{name_key(self.name).encode().hex()}"


@dataclass(frozen=True)
class TrainingRow:
    name: str
    uses: str
    rolls: str  # empty if what it uses has no rating any more
    chosen: bool


def stat_rows(plan: Plan) -> list[StatRow]:
    lowest, highest = NEW_RANGE
    numbers = range(lowest, highest + 1) if plan.method == Method.POINTS else set(plan.stats.values())
    return [
        StatRow(
            key,
            full_name(key),
            plan.stats[key],
            describing_word(key, plan.stats[key]),
            sorted(numbers, reverse=True),
        )
        for key in STATS
    ]


def _skill_rows(ratings: dict[str, int], added: dict[str, int], skills: Catalogue) -> list[SkillRow]:
    return [
        SkillRow(name, skills.skill(name).covers, rating, added.get(name, 0))
        for name, rating in ratings.items()
        if skills.key(name) != UNNATURAL
    ]


def custom_rows(plan: Plan, skills: Catalogue) -> list[SkillRow]:
    added = {skills.current(name): points for name, points in plan.custom}
    taught = {name: skills.skill(name).base + points for name, points in added.items()}
    return _skill_rows(skills.bases() | taught, added, skills)


def pick_rows(plan: Plan, skills: Catalogue) -> dict[str, list[SkillRow]]:
    """Under their headings. A new typed skill goes last, so that no row moves."""
    taught, ratings = creation.taught(plan, skills), creation.ratings_so_far(plan, skills)
    picks = Counter(skills.spelled(pick, ratings, "picks") for pick in plan.picks)
    rows = _skill_rows(ratings, {name: count * creation.PICK_BONUS for name, count in picks.items()}, skills)
    return {
        _("From your profession"): [row for row in rows if row.name in taught],
        _("Other skills"): [row for row in rows if row.name not in taught],
    }


def training_rows(plan: Plan, skills: Catalogue) -> list[TrainingRow]:
    """The suggestions that this Operative could use, then any others chosen."""
    usable, given = creation.usable(plan, skills), creation.given_training(plan, skills)
    by_family = {family_key(key): key for key in reversed(usable)}
    suggested = {
        name_key(name): (name, by_family[name_key(uses)])
        for name, uses in TRAINING_SUGGESTIONS.items()
        if name_key(uses) in by_family and name not in given
    }
    chosen = {name_key(name): (name, name_key(uses)) for name, uses in plan.training}
    return [
        TrainingRow(name, uses, usable.get(uses, ""), key in chosen)
        for key, (name, uses) in (suggested | chosen).items()
    ]
