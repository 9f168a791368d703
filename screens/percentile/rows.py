"""The lines of an Operative's sheet that can be rolled."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.viewer import Viewer
from rolls.percentile.chances import training_key
from rules.percentile import stats
from rules.percentile.skills import has_box, stands_for
from rules.text import sort_key
from sheets.marks import visible_marks
from sheets.models import Character, Rating
from sheets.ratings import all_training, is_own
from sheets.skill_list import SkillList


@dataclass
class SkillRow:
    id: str
    key: str
    name: str
    value: int
    marked: bool
    has_box: bool
    covers: str = ""
    is_own: bool = False

    @property
    def stands_for(self) -> str:
        return stands_for(self.key, self.value)


@dataclass
class StatRow:
    key: str
    name: str
    value: int | None
    feature: str = ""

    @property
    def chance(self) -> int:
        return stats.test_base(self.value or 0)

    @property
    def word(self) -> str:
        return self.feature or ("" if self.value is None else stats.describing_word(self.key, self.value))


@dataclass
class TrainingRow:
    id: str
    key: str
    name: str
    uses: str
    chance: int


def skill_rows(viewer: Viewer, ratings: QuerySet[Rating], skills: SkillList | None = None) -> list[SkillRow]:
    """With no `skills`, just enough for the boxes."""
    marked = Exists(visible_marks(viewer).filter(rating=OuterRef("id")))
    rows = []
    for rating_id, key, name, value, is_marked, npc in ratings.annotate(marked=marked).values_list(
        "id", "key", "name", "value", "marked", "character__is_npc"
    ):
        row = SkillRow(rating_id, key, name, value, is_marked, has_box(key) and not npc)
        if skills:
            listed = skills.listing(key)
            row.covers, row.is_own = listed.covers if listed else "", is_own(skills, key)
        if not skills or skills.shows(key, value, is_marked):
            rows.append(row)
    return sorted(rows, key=lambda row: sort_key(row.name))


def stat_rows(character: Character) -> list[StatRow]:
    held = {stat.name: stat for stat in character.stats.all()}
    return [
        StatRow(key, name, held[key].value, held[key].feature) if key in held else StatRow(key, name, None)
        for key, name in stats.STATS.items()
    ]


def usable_by_key(skills: list[SkillRow], own_stats: list[StatRow]) -> dict[str, tuple[str, int]]:
    """The name and the chance of all that a training or a weapon can roll."""
    return {row.key: (row.name, row.value) for row in skills} | {
        row.key: (f"{row.key} × 5", row.chance) for row in own_stats
    }


def training_rows(
    character: Character, skills: list[SkillRow], own_stats: list[StatRow]
) -> list[TrainingRow]:
    used = usable_by_key(skills, own_stats)
    return [
        TrainingRow(
            training.id,
            training_key(training.name),
            training.name,
            *used.get(training.uses, (training.uses, 0)),
        )
        for training in all_training(character.trainings.all(), [(row.key, row.value) for row in skills])
    ]
