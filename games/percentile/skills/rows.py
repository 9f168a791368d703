"""The lines of an Operative's sheet that can be rolled."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.prepared import select
from campaigns.viewer import Viewer
from games.percentile.skills.chances import training_key
from games.percentile.skills.ratings import all_training, is_own
from games.percentile.skills.skill_list import SkillList
from rules.percentile import stats
from rules.percentile.matching import search_words
from rules.percentile.names import abbreviation, listed_name
from rules.percentile.skills import has_box, shown_name, split_name, stands_for
from rules.text import sort_key
from sheets.models import Character


@dataclass
class SkillRow:
    id: str
    key: str
    name: str
    value: int
    marked: bool
    has_box: bool
    first_base: int | None = None
    is_hidden: bool = False  # by the campaign's list of skills
    covers: str = ""
    is_own: bool = False
    base: int = 0

    @cached_property
    def label(self) -> str:
        return shown_name(self.key, self.name)

    @property
    def title(self) -> str:
        """A typed skill goes by its type, with its family beneath."""
        family, skill_type = split_name(self.label)
        return skill_type or family

    @property
    def family(self) -> str:
        family, skill_type = split_name(self.label)
        return family if skill_type else ""

    @property
    def found_by(self) -> str:
        return f"{self.label} {search_words(self.key)}".strip()

    @property
    def trained(self) -> bool:
        return self.value > self.base

    @property
    def usable(self) -> bool:
        return self.value > 0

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
    def label(self) -> str:
        return abbreviation(self.key)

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


_BOXES = """
    SELECT r.id, r.key, r.name, r.value, r.first_base,
        EXISTS (SELECT 1 FROM sheets_mark m WHERE m.rating_id = r.id AND (%s OR NOT m.secret)), c.is_npc,
        EXISTS (
            SELECT 1 FROM sheets_campaignskill s
            WHERE s.campaign_id = c.campaign_id AND s.key = r.key AND s.hidden
        )
    FROM sheets_rating r JOIN sheets_character c ON c.id = r.character_id
    WHERE r.character_id = %s
"""


def boxes(viewer: Viewer, character_id: str, only: Collection[str] = ()) -> list[SkillRow]:
    """`only` holds the ids of the ratings wanted, if not all."""
    among = f"AND r.id IN ({', '.join('%s' for _each in only)})" if only else ""
    found = select(_BOXES + among, viewer.is_gm, character_id, *only)
    return [
        SkillRow(row_id, key, name, value, bool(marked), has_box(key) and not npc, first_base, bool(hidden))
        for row_id, key, name, value, first_base, marked, npc, hidden in found
    ]


def skill_rows(viewer: Viewer, character_id: str, skills: SkillList) -> list[SkillRow]:
    rows = [
        row
        for row in boxes(viewer, character_id)
        if skills.shows(row.key, row.value, row.marked, row.first_base)
    ]
    for row in rows:
        row.is_own = is_own(skills, row.key)
        if listed := skills.listing(row.key):
            row.covers, row.base = _(listed.covers), listed.base
    return sorted(rows, key=lambda row: sort_key(row.title))


def stat_rows(character: Character) -> list[StatRow]:
    held = {stat.name: stat for stat in character.stats.all()}
    rows = [StatRow(key, stats.full_name(key), None) for key in stats.STATS]
    for row in rows:
        if stat := held.get(row.key):
            row.value, row.feature = stat.value, stat.feature
    return rows


def usable_by_key(skills: list[SkillRow], own_stats: list[StatRow]) -> dict[str, tuple[str, int]]:
    """The name and the chance of all that a training or a weapon can roll."""
    return {row.key: (row.label, row.value) for row in skills} | {
        row.key: (f"{row.label} × 5", row.chance) for row in own_stats
    }


def training_rows(
    character: Character, skills: list[SkillRow], own_stats: list[StatRow]
) -> list[TrainingRow]:
    used = usable_by_key(skills, own_stats)
    return [
        TrainingRow(
            training.id,
            training_key(training.name),
            listed_name(training.name),
            *used.get(training.uses, (training.uses, 0)),
        )
        for training in all_training(character.trainings.all(), [(row.key, row.value) for row in skills])
    ]
