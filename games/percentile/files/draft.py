"""An Operative being put together from a foreign format."""

import re
from collections import defaultdict
from itertools import count
from typing import Any

from games.percentile.files.lore_schema import LoreFile
from games.percentile.files.schema import OperativeFile
from rules.dice import Expression
from rules.errors import Refused
from rules.language import _, gettext_noop
from rules.percentile.matching import STAT_SPELLINGS, find_skill
from rules.percentile.skills import HIGHEST_RATING, SKILLS, has_box, split_name, typed_name
from rules.percentile.stats import STATS
from rules.text import name_key, plain, sort_key, squash
from sheets.files import parts
from sheets.files.parts import MOST_ROWS
from sheets.files.remarks import Margin
from sheets.files.result import ReadCharacter, validated
from sheets.files.values import as_flag, as_number, as_text, is_blank, shorten

_LISTS: dict[type[parts.Part], tuple[str, str]] = {
    parts.BondFile: ("bonds", gettext_noop("Bond")),
    parts.TrainingFile: ("training", gettext_noop("Training")),
    parts.WeaponFile: ("weapons", gettext_noop("Weapon")),
    parts.ArmorFile: ("armor", gettext_noop("Armor")),
    parts.GearFile: ("gear", gettext_noop("Gear")),
    parts.MotivationFile: ("motivations", gettext_noop("Motivation")),
    parts.DisorderFile: ("disorders", gettext_noop("Disorder")),
    parts.PowerFile: ("powers", gettext_noop("Power")),
}
_SKILL_NAME_LENGTH = parts.NAME_LENGTH - 25  # leaves room for a family and a number


class OperativeDraft(Margin):
    def __init__(self, name: Any, npc: bool) -> None:
        super().__init__()
        self.stats: dict[str, int] = {}
        self.fields: dict[str, Any] = {"npc": npc, "stats": self.stats, "features": {}}
        self._rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._skills: dict[str, dict[str, Any]] = {}
        self.set(name=self._named(name, _("Unnamed character")))

    def set(self, **values: Any) -> None:
        self.fields |= self.fit(OperativeFile, "", values)

    def stat(self, stat: str, value: Any, feature: Any = None) -> None:
        label = _("%(stat)s feature") % {"stat": stat}
        if (number := self.number(stat, value)) is None:
            self.keep(label, as_text(feature))
            return
        self.stats[stat] = number
        if word := self.text(label, feature, parts.DETAIL_LENGTH):
            self.fields["features"][stat] = word

    def add(self, model: type[parts.Part], name: Any, **values: Any) -> None:
        field, kind = _LISTS[model]
        self._check_room(len(self._rows[field]), _(kind))
        name = self._named(name, _("%(kind)s (unnamed)") % {"kind": _(kind)})
        if "score" in values and is_blank(values["score"]):
            self.remark(_("The Bond “%(name)s” has no score and starts at 0."), name=shorten(name))
        self._rows[field].append(self.fit(model, f"{_(kind)} {shorten(name)},", {"name": name, **values}))

    def lore(self, held: LoreFile) -> None:
        self._check_room(len(self._rows["lore"]), _("Tomes and rituals"))
        self._rows["lore"].append(held.model_dump())

    def weapon(self, name: Any, damage: Any, always_lethal: bool = False, **values: Any) -> None:
        """A weapon with both damage and Lethality is lethal on a burst, unless `always_lethal`."""
        dice = ""
        try:
            dice = "" if is_blank(damage) else plain(str(Expression.parse(as_text(damage))))
        except Refused:
            label = _("Damage of %(weapon)s") % {"weapon": shorten(as_text(name))}
            self.keep(label, as_text(damage), _("%(what)s cannot be rolled: kept in the notes."))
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
        self._check_room(len(self._skills), _("Skill"))
        written = self.text(_("Skill"), written, _SKILL_NAME_LENGTH)
        value = self.number(written, rating, highest=HIGHEST_RATING)
        name = self._skill_name(written)
        key = name_key(name)
        if value is not None and as_text(rating).startswith("+"):
            said = _("%(skill)s “%(rating)s” was read as its rating, not as added to the base.")
            self.remark(said, skill=name, rating=as_text(rating))
        if value is None:
            value = SKILLS[key].base if key in SKILLS else 0
            self.remark(_("%(skill)s has no rating and starts at %(rating)s."), skill=name, rating=value)
        row = {"name": name, "rating": value, "marked": as_flag(marked) and has_box(key)}
        if earlier := self._skills.get(key):
            lower, row = sorted((earlier, row), key=lambda skill: skill["rating"])
            row["marked"] |= lower["marked"]
            why = _("%(what)s is a second rating beside %(rating)s: kept in the notes.")
            self.keep(name, str(lower["rating"]), why, rating=row["rating"])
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
        why = _("%(what)s is not on the sheet: kept in the notes.")
        self.keep(_("Skill for %(name)s") % {"name": label}, text, why)
        return ""

    def finish(self) -> ReadCharacter:
        missing = [stat for stat in STATS if stat not in self.stats]
        if missing and self.stats:
            self.remark(_("No value is given for %(stats)s."), stats=", ".join(missing))
        for field in ("hp", "wp", "san"):
            current, maximum = self.fields.get(field), self.fields.get(f"max_{field}")
            if current is not None and maximum is not None and current > maximum:
                self.fields[f"max_{field}"] = current
                said = _("The most %(resource)s was raised from %(most)s to the current value.")
                self.remark(said, resource=field.upper(), most=maximum)
        skills = sorted((self._bases() | self._skills).values(), key=lambda skill: sort_key(skill["name"]))
        operative = validated(OperativeFile, {**self.fields, **self._rows, **self.notes, "skills": skills})
        labels = {"hp": _("HP"), "wp": _("WP"), "san": _("SAN"), "breaking_point": _("Breaking Point")}
        for field, label in labels.items():
            if field not in self.fields and (value := getattr(operative, field)) is not None:
                said = _("%(what)s was not set and is worked out as %(value)s.")
                self.remark(said, what=label, value=value)
        return ReadCharacter(operative, self.remarks)

    def _bases(self) -> dict[str, dict[str, Any]]:
        """A person has every skill. A creature has only those that it is given, or attacks with."""
        used = {weapon.get("uses") for weapon in self._rows["weapons"]}
        return {
            key: {"name": skill.name, "rating": skill.base}
            for key, skill in SKILLS.items()
            if not skill.typed and (skill.name in used or not self.fields.get("creature"))
        }

    def _skill_name(self, written: str) -> str:
        skill, skill_type = find_skill(written)
        if skill and not skill.typed and not (skill_type and skill.key in self._skills):
            if skill_type:
                self.keep(_("Type of %(skill)s") % {"skill": skill.name}, skill_type)
            elif squash(written) not in (squash(skill.name), squash(skill.name)[:-1]):
                self._respelled(written, skill.name)
            return skill.name
        if not skill or not skill.typed:
            name = self._unused(written if squash(written) else _("Unnamed skill"))
            self.remark(_("%(skill)s is not a standard skill and was added as a custom one."), skill=name)
            return name
        name = self._unused(typed_name(skill.name, skill_type if squash(skill_type) else _("unnamed")))
        if squash(name) != squash(written):
            self._respelled(written, name)
        return name

    def _unused(self, name: str) -> str:
        if name_key(name) not in self._skills:
            return name
        family, kind = split_name(name)
        numbered = (typed_name(family, f"{kind} {n}") if kind else f"{name} {n}" for n in count(2))
        return next(other for other in numbered if name_key(other) not in self._skills)

    def _respelled(self, written: str, name: str) -> None:
        self.remark(_("“%(written)s” was read as %(skill)s."), written=written, skill=name)

    def _named(self, name: Any, otherwise: str) -> str:
        if text := as_text(name):
            return text
        self.remark(_("One entry has no name and is called “%(name)s”."), name=otherwise)
        return otherwise

    @staticmethod
    def _check_room(rows: int, kind: str) -> None:
        if rows >= MOST_ROWS:
            message = _("A list may have at most %(most)s lines, and this one has more: %(kind)s.")
            raise Refused(message % {"most": MOST_ROWS, "kind": kind})
