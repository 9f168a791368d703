"""An Operative being put together from a foreign format."""

import re
from collections import defaultdict
from itertools import count
from typing import Any

from games.percentile.files.schema import OperativeFile
from rules.dice import Expression
from rules.errors import Refused
from rules.percentile.matching import STAT_SPELLINGS, find_skill
from rules.percentile.skills import HIGHEST_RATING, SKILLS, has_box, split_name, typed_name
from rules.percentile.stats import STATS
from rules.text import name_key, plain, sort_key, squash
from sheets.files import parts
from sheets.files.remarks import Margin
from sheets.files.result import ReadCharacter, validated
from sheets.files.values import as_flag, as_number, as_text, is_blank, shorten

_LISTS: dict[type[parts.Part], tuple[str, str]] = {
    parts.BondFile: ("bonds", "Bond"),
    parts.TrainingFile: ("training", "Training"),
    parts.WeaponFile: ("weapons", "Weapon"),
    parts.ArmorFile: ("armor", "Armor"),
    parts.GearFile: ("gear", "Gear"),
    parts.MotivationFile: ("motivations", "Motivation"),
    parts.DisorderFile: ("disorders", "Disorder"),
}
_SKILL_NAME_LENGTH = parts.NAME_LENGTH - 25  # leaves room for a family and a number


class OperativeDraft(Margin):
    def __init__(self, name: Any, npc: bool) -> None:
        super().__init__()
        self.stats: dict[str, int] = {}
        self.fields: dict[str, Any] = {"npc": npc, "stats": self.stats, "features": {}}
        self._rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._skills: dict[str, dict[str, Any]] = {}
        self.set(name=self._named(name, "character"))

    def set(self, **values: Any) -> None:
        self.fields |= self.fit(OperativeFile, "", values)

    def stat(self, stat: str, value: Any, feature: Any = None) -> None:
        if (number := self.number(stat, value)) is None:
            self.keep(f"{stat} feature", as_text(feature))
            return
        self.stats[stat] = number
        if word := self.text(f"{stat} feature", feature, parts.DETAIL_LENGTH):
            self.fields["features"][stat] = word

    def add(self, model: type[parts.Part], name: Any, **values: Any) -> None:
        field, kind = _LISTS[model]
        self._check_room(len(self._rows[field]), field)
        name = self._named(name, kind.lower())
        if "score" in values and is_blank(values["score"]):
            self.remarks.append(f"The Bond “{shorten(name)}” has no score and starts at 0.")
        self._rows[field].append(self.fit(model, f"{kind} {shorten(name)},", {"name": name, **values}))

    def weapon(self, name: Any, damage: Any, always_lethal: bool = False, **values: Any) -> None:
        """A weapon with both damage and Lethality is lethal on a burst, unless `always_lethal`."""
        dice = ""
        try:
            dice = "" if is_blank(damage) else plain(str(Expression.parse(as_text(damage))))
        except Refused:
            self.keep(f"Damage of {shorten(as_text(name))}", as_text(damage), "cannot be rolled")
        values = {field: value for field, value in values.items() if not is_blank(value)}
        burst = as_flag(dice) and bool(as_number(values.get("lethality"))) and not always_lethal
        capacity = as_number(values.get("ammo")) or None
        if shots := re.fullmatch(r"(\d{1,3}) ?/ ?(\d{1,3})", as_text(values.get("ammo"))):
            values["ammo"], capacity = sorted(map(int, shots.groups()))
        self.add(
            parts.WeaponFile, name, damage=dice, lethality_only_on_burst=burst, capacity=capacity, **values
        )

    def skill(self, written: Any, rating: Any, marked: Any = False) -> str:
        """Returns the name that the skill has on the sheet."""
        self._check_room(len(self._skills), "skills")
        written = self.text("Skill", written, _SKILL_NAME_LENGTH)
        value = self.number(written, rating, highest=HIGHEST_RATING)
        name = self._skill_name(written)
        key = name_key(name)
        if value is not None and as_text(rating).startswith("+"):
            self.remarks.append(
                f"{name} “{as_text(rating)}” was read as its rating, not as added to the base."
            )
        if value is None:
            value = SKILLS[key].base if key in SKILLS else 0
            self.remarks.append(f"{name} has no rating and starts at {value}.")
        row = {"name": name, "rating": value, "marked": as_flag(marked) and has_box(key)}
        if earlier := self._skills.get(key):
            lower, row = sorted((earlier, row), key=lambda skill: skill["rating"])
            row["marked"] |= lower["marked"]
            self.keep(name, str(lower["rating"]), f"is a second rating beside {row['rating']}")
        self._skills[key] = row
        return name

    def uses(self, label: str, written: Any) -> str:
        """The name of the stat or the skill that a weapon or a training rolls."""
        text = as_text(written)
        skill, skill_type = find_skill(text)
        name = typed_name(skill.name, skill_type) if skill else text
        if row := self._skills.get(name_key(name)):
            return row["name"]
        if skill and not skill.typed:
            return skill.name
        if stat := STAT_SPELLINGS.get(squash(re.sub(r"(?i)(?<=...) ?[x×*] ?5$", "", text))):
            return stat
        self.keep(f"Skill for {label}", text, "is not on the sheet")
        return ""

    def finish(self) -> ReadCharacter:
        if missing := [stat for stat in STATS if stat not in self.stats]:
            self.remarks.append(f"No value is given for {', '.join(missing)}.")
        for field in ("hp", "wp", "san"):
            current, maximum = self.fields.get(field), self.fields.get(f"max_{field}")
            if current is not None and maximum is not None and current > maximum:
                self.fields[f"max_{field}"] = current
                self.remarks.append(
                    f"The most {field.upper()} was raised from {maximum} to the current value."
                )
        bases = {key: {"name": s.name, "rating": s.base} for key, s in SKILLS.items() if not s.typed}
        skills = sorted((bases | self._skills).values(), key=lambda skill: sort_key(str(skill["name"])))
        operative = validated(OperativeFile, {**self.fields, **self._rows, **self.notes, "skills": skills})
        for field, label in {
            "hp": "HP",
            "wp": "WP",
            "san": "SAN",
            "breaking_point": "Breaking Point",
        }.items():
            if field not in self.fields and (value := getattr(operative, field)) is not None:
                self.remarks.append(f"{label} was not set and is worked out as {value}.")
        return ReadCharacter(operative, self.remarks)

    def _skill_name(self, written: str) -> str:
        skill, skill_type = find_skill(written)
        if skill and not skill.typed and not (skill_type and skill.key in self._skills):
            if skill_type:
                self.keep(f"Type of {skill.name}", skill_type)
            elif squash(written) not in (squash(skill.name), squash(skill.name)[:-1]):
                self.remarks.append(f"“{written}” was read as {skill.name}.")
            return skill.name
        if not skill or not skill.typed:
            name = self._unused(written if squash(written) else "Unnamed skill")
            self.remarks.append(f"{name} is not a standard skill and was added as a custom one.")
            return name
        name = self._unused(typed_name(skill.name, skill_type if squash(skill_type) else "unnamed"))
        if squash(name) != squash(written):
            self.remarks.append(f"“{written}” was read as {name}.")
        return name

    def _unused(self, name: str) -> str:
        if name_key(name) not in self._skills:
            return name
        family, kind = split_name(name)
        numbered = (typed_name(family, f"{kind} {n}") if kind else f"{name} {n}" for n in count(2))
        return next(other for other in numbered if name_key(other) not in self._skills)

    def _named(self, name: Any, kind: str) -> str:
        if text := as_text(name):
            return text
        self.remarks.append(f"One {kind} has no name and is called “Unnamed {kind}”.")
        return f"Unnamed {kind}"

    @staticmethod
    def _check_room(rows: int, what: str) -> None:
        if rows >= parts.MOST_ROWS:
            raise Refused(f"A character's list of {what} may have at most {parts.MOST_ROWS} lines.")
