"""An Operative on paper. Every list ends in empty lines for the pencil."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from games.percentile.combat.weapon_rows import attack_chance
from games.percentile.files.schema import OperativeFile
from games.percentile.skills.chances import label_of
from games.percentile.skills.ratings import all_training
from games.percentile.skills.rows import StatRow
from games.percentile.skills.skill_list import SkillList
from rules.percentile import stats
from rules.percentile.names import listed_name
from rules.percentile.sanity import BOXES
from rules.percentile.skills import family_key, has_box, shown_name
from rules.text import sort_key
from sheets.files.parts import WeaponFile
from sheets.models import Character, Training

_SKILL_LINES, _SKILL_COLUMNS = 48, 3
_LINES = {"bonds": 5, "motivations": 5, "disorders": 2, "armor": 2, "gear": 8}
_WEAPON_LINES, _TRAINING_LINES = 6, 4
# What two pages hold, in lines of each text and of the notes under all the lists' entries together.
_TEXT_LINES = {"notes": 8, "description": 3, "wounds": 3}
_SPARE_LINES, _LETTERS_A_LINE = 3, 55


@dataclass
class SkillLine:
    name: str = ""
    rating: int | None = None
    base: int | None = None
    marked: bool = False
    has_box: bool = True


def _padded(rows: list[Any], lines: int) -> list[Any]:
    return [*rows, *[None] * (lines - len(rows))]


def _lines_of(text: str) -> int:
    return sum(1 + len(line) // _LETTERS_A_LINE for line in text.splitlines())


class OperativePaper:
    """With no file, a blank sheet."""

    template = "percentile/paper.html"

    def __init__(self, campaign: Campaign, file: OperativeFile | None, character: Character | None) -> None:
        self.campaign, self.file, self.character = campaign, file, character
        self.skill_list = SkillList.of(campaign)
        self._stats = file.stats if file else {}
        self._skills = {self._key(skill.name): skill for skill in self._listed("skills")}

    def _listed(self, field: str) -> list[Any]:
        if field == "gear" and self.file:  # with tomes and rituals, of which paper gets only names and notes
            return [*self.file.gear, *(each for each in self.file.lore if not each.gone)]
        return getattr(self.file, field, [])

    def _key(self, skill_name: str) -> str:
        return self.skill_list.identify(skill_name)[0]

    @property
    def stats(self) -> list[StatRow]:
        features = self.file.features if self.file else {}
        return [
            StatRow(key, stats.full_name(key), self._stats.get(key), features.get(key, ""))
            for key in stats.STATS
        ]

    @property
    def shows_sanity(self) -> bool:
        return self.file is not None and (self.file.npc or not self.campaign.hide_sanity)

    @property
    def is_crowded(self) -> bool:
        """Then it runs on from page to page, where a fixed break would leave one nearly empty."""
        if self.file is None:
            return False
        room = _LINES | {"weapons": _WEAPON_LINES, "training": _TRAINING_LINES, "powers": 0}
        rows = [row for field in (*_LINES, "weapons") for row in self._listed(field)]
        return (
            len(self.skills) > _SKILL_LINES
            or any(len(self._listed(field)) > lines for field, lines in room.items())
            or any(_lines_of(getattr(self.file, field)) > lines for field, lines in _TEXT_LINES.items())
            or sum(_lines_of(f"{row.name}\n{row.notes}") - 1 for row in rows) > _SPARE_LINES
        )

    @property
    def vitals(self) -> list[tuple[str, int | None, int | None]]:
        shown = {"hp": self.file, "wp": self.file, "san": self.file if self.shows_sanity else None}
        labels = {"hp": _("Hit Points"), "wp": _("Willpower"), "san": _("Sanity")}
        return [
            (labels[field], getattr(file, field, None), getattr(file, f"max_{field}", None))
            for field, file in shown.items()
        ]

    @property
    def breaking_point(self) -> int | None:
        return self.file.breaking_point if self.file and self.shows_sanity else None

    @property
    def conditions(self) -> list[tuple[str, bool]]:
        labels = {
            "first_aid_tried": _("First Aid tried"),
            "stunned": _("Stunned"),
            "exhausted": _("Exhausted"),
            "insane": _("Insane"),
        }
        if self.file and self.file.creature:
            labels |= {"huge": _("Huge"), "unharmable": _("Cannot be harmed")}
        return [(label, getattr(self.file, field, False)) for field, label in labels.items()]

    @property
    def adaptation(self) -> list[tuple[str, list[bool]]]:
        return [
            (label, [box < getattr(self.file, source, 0) for box in range(BOXES)])
            for source, label in (("violence", _("Violence")), ("helplessness", _("Helplessness")))
        ]

    @cached_property
    def _first_bases(self) -> dict[str, int | None]:
        """Of the hidden skills. They belong to the campaign, so the file does not hold them."""
        hidden = [key for key, skill in self.skill_list.by_key.items() if skill.hidden]
        if self.character is None or not hidden:
            return {}
        return dict(self.character.ratings.filter(key__in=hidden).values_list("key", "first_base"))

    def _shown(self, skill_name: str) -> str:
        return label_of(*self.skill_list.identify(skill_name))

    @cached_property
    def skills(self) -> list[SkillLine]:
        held = self._skills.keys() | set(map(family_key, self._skills))
        lines = [
            SkillLine(
                shown_name(key, each.name) + (":" if each.typed else ""), base=each.base, has_box=has_box(key)
            )
            for key, each in self.skill_list.by_key.items()
            if key not in held and not each.hidden and not (self.file and self.file.creature)
        ]
        lines += [
            SkillLine(self._shown(skill.name), skill.rating, marked=skill.marked, has_box=has_box(key))
            for key, skill in self._skills.items()
            if self.skill_list.shows(key, skill.rating, skill.marked, self._first_bases.get(key))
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
        base = weapon.chance or self._chance(weapon.uses)
        return None if base is None else attack_chance(base, weapon.attack_bonus)

    @property
    def weapons(self) -> list[Any]:
        strength = stats.damage_bonus(self._stats.get("STR", stats.AVERAGE))
        rows = [
            {
                "weapon": each,
                "chance": self._weapon_chance(each),
                "uses": self._shown(each.uses),
                "bonus": strength if each.str_bonus else 0,
            }
            for each in self._listed("weapons")
        ]
        return _padded(rows, _WEAPON_LINES)

    @property
    def training(self) -> list[Any]:
        own = [Training(name=each.name, uses=each.uses) for each in self._listed("training")]
        rows = [
            {
                "name": listed_name(each.name),
                "uses": self._shown(each.uses),
                "chance": self._chance(each.uses),
            }
            for each in all_training(own, [(key, skill.rating) for key, skill in self._skills.items()])
        ]
        return _padded(rows, _TRAINING_LINES)
