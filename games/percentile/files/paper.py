"""An Operative on paper. Every list ends in empty lines for the pencil."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.models import Campaign
from games.percentile.files.schema import OperativeFile
from games.percentile.skills.ratings import all_training
from games.percentile.skills.rows import StatRow
from games.percentile.skills.skill_list import SkillList
from rules.percentile import stats
from rules.percentile.sanity import BOXES
from rules.percentile.skills import family_key, has_box
from rules.text import sort_key
from sheets.files.parts import WeaponFile
from sheets.models import Training

_SKILL_LINES, _SKILL_COLUMNS = 48, 3
_LINES = {"bonds": 5, "motivations": 5, "disorders": 2, "armor": 2, "gear": 8}


@dataclass
class SkillLine:
    name: str = ""
    rating: int | None = None
    base: int | None = None
    marked: bool = False
    has_box: bool = True


def _padded(rows: list[Any], lines: int) -> list[Any]:
    return [*rows, *[None] * (lines - len(rows))]


class OperativePaper:
    """With no file, a blank sheet."""

    template = "percentile/paper.html"

    def __init__(self, campaign: Campaign, file: OperativeFile | None) -> None:
        self.campaign, self.file = campaign, file
        self.skill_list = SkillList.of(campaign)
        self._stats = file.stats if file else {}
        self._skills = {self._key(skill.name): skill for skill in self._listed("skills")}

    def _listed(self, field: str) -> list[Any]:
        return getattr(self.file, field, [])

    def _key(self, skill_name: str) -> str:
        return self.skill_list.identify(skill_name)[0]

    @property
    def stats(self) -> list[StatRow]:
        features = self.file.features if self.file else {}
        return [
            StatRow(key, name, self._stats.get(key), features.get(key, ""))
            for key, name in stats.STATS.items()
        ]

    @property
    def shows_sanity(self) -> bool:
        return self.file is not None and (self.file.npc or not self.campaign.hide_sanity)

    @property
    def adaptation(self) -> list[tuple[str, list[bool]]]:
        return [
            (source.capitalize(), [box < getattr(self.file, source, 0) for box in range(BOXES)])
            for source in ("violence", "helplessness")
        ]

    @property
    def skills(self) -> list[SkillLine]:
        held = self._skills.keys() | set(map(family_key, self._skills))
        lines = [
            SkillLine(f"{each.name}:" if each.typed else each.name, base=each.base, has_box=has_box(key))
            for key, each in self.skill_list.by_key.items()
            if key not in held and not each.hidden
        ]
        lines += [
            SkillLine(skill.name, skill.rating, marked=skill.marked, has_box=has_box(key))
            for key, skill in self._skills.items()
            if self.skill_list.shows(key, skill.rating, skill.marked)
        ]
        spare = max(_SKILL_LINES - len(lines), -len(lines) % _SKILL_COLUMNS)
        return sorted(lines, key=lambda line: sort_key(line.name)) + [SkillLine()] * spare

    @cached_property
    def lists(self) -> dict[str, list[Any]]:
        return {field: _padded(self._listed(field), lines) for field, lines in _LINES.items()}

    def _chance(self, uses: str) -> int | None:
        if uses in self._stats:
            return stats.test_base(self._stats[uses])
        skill = self._skills.get(self._key(uses))
        return skill.rating if skill else None

    def _weapon_chance(self, weapon: WeaponFile) -> int | None:
        chance = self._chance(weapon.uses) if weapon.chance is None else weapon.chance
        return None if chance is None else chance + weapon.attack_bonus

    @property
    def weapons(self) -> list[Any]:
        strength = stats.damage_bonus(self._stats.get("STR", stats.AVERAGE))
        rows = [
            {"weapon": each, "chance": self._weapon_chance(each), "bonus": strength * each.str_bonus}
            for each in self._listed("weapons")
        ]
        return _padded(rows, 6)

    @property
    def training(self) -> list[Any]:
        own = [Training(name=each.name, uses=each.uses) for each in self._listed("training")]
        rows = [
            {
                "name": each.name,
                "uses": self.skill_list.identify(each.uses)[1],
                "chance": self._chance(each.uses),
            }
            for each in all_training(own, [(key, skill.rating) for key, skill in self._skills.items()])
        ]
        return _padded(rows, 4)
