"""The skill list, what a rating stands for, and special training."""

import json
import re
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from typing import Any

from rules.language import _, gettext_noop, pgettext, pgettext_noop
from rules.text import name_key, tidy, untranslated

HIGHEST_RATING = 99
UNNATURAL = "unnatural"
LOCKPICKS = gettext_noop("Lockpicks")
_BANDS = (
    (80, gettext_noop("A life’s work")),
    (60, gettext_noop("Higher degree, or decades")),
    (40, gettext_noop("Degree, or years of practice")),
    (30, gettext_noop("Basic training")),
    (20, gettext_noop("Serious hobby")),
    (1, gettext_noop("Has dabbled")),
    (0, gettext_noop("Untrained: cannot be rolled")),
)


def load_list(name: str) -> Any:
    return json.loads(files("rules.percentile").joinpath("data", f"{name}.json").read_bytes())


@dataclass(frozen=True)
class Skill:
    name: str
    base: int
    covers: str
    typed: bool = False

    @property
    def key(self) -> str:
        return name_key(self.name)


SKILLS = {skill.key: skill for skill in (Skill(**row) for row in load_list("skills"))}
COMMON_TYPES = {name_key(family): types for family, types in load_list("people")["types"].items()}
# With those that the professions give.
_TYPES = {
    *(each for types in COMMON_TYPES.values() for each in types),
    pgettext_noop("type of a skill", "Biology"),
    pgettext_noop("type of a skill", "Electrician"),
    pgettext_noop("type of a skill", "Land"),
    pgettext_noop("type of a skill", "Mathematics"),
    pgettext_noop("type of a skill", "Mechanic"),
    pgettext_noop("type of a skill", "Microelectronics"),
}

# Each suggestion with what it rolls: a stat, a skill, or a typed skill's family.
TRAINING_SUGGESTIONS = {
    LOCKPICKS: "DEX",
    gettext_noop("Parachuting"): "DEX",
    gettext_noop("Electronic security"): "INT",
    gettext_noop("Space suits"): "INT",
    gettext_noop("A subculture"): "INT",
    gettext_noop("Hand grenades"): "Athletics",
    gettext_noop("Skiing"): "Athletics",
    gettext_noop("Tear gas"): "Athletics",
    gettext_noop("A conspiracy, from within"): "Criminology",
    gettext_noop("An unusual firearm"): "Firearms",
    gettext_noop("An unusual melee weapon"): "Melee Weapons",
    gettext_noop("A rare dialect"): "Foreign Language",
    gettext_noop("Criminal law abroad"): "Law",
    gettext_noop("SCUBA"): "Swim",
}


def split_name(name: str) -> tuple[str, str]:
    """The family and the type of "Pilot (Helicopter)"; the type is empty for a plain skill."""
    family, bracket, rest = tidy(name).partition("(")
    if not bracket or not rest.endswith(")"):
        return tidy(name), ""
    return family.strip(), rest[:-1].strip()


def typed_name(family: str, skill_type: str) -> str:
    return f"{family} ({skill_type})" if skill_type else family


def family_key(skill_key: str) -> str:
    return split_name(skill_key)[0]


def shown_name(skill_key: str, name: str) -> str:
    """In the reader's language, unless the table gave the skill a name of its own."""
    family, skill_type = split_name(name)
    standard = SKILLS.get(family_key(skill_key))
    if not standard or standard.name != family:
        return name
    return typed_name(pgettext("skill", family), shown_type(skill_type))


def shown_type(skill_type: str) -> str:
    return pgettext("type of a skill", skill_type) if skill_type in _TYPES else skill_type


def stored_type(typed: str) -> str:
    """So that "Russe" and "Russian" are one skill at a table that mixes languages."""
    return untranslated(typed, _TYPES, shown_type)


def stored_skill(typed: str) -> str:
    """The English name of a standard skill that was typed in the reader's language, or else `typed`."""
    family, skill_type = split_name(typed)
    english = untranslated(family, (skill.name for skill in SKILLS.values()), partial(pgettext, "skill"))
    stored = english, stored_type(skill_type) if name_key(english) in SKILLS else skill_type
    return typed if stored == (family, skill_type) else typed_name(*stored)


def has_box(skill_key: str) -> bool:
    return skill_key != UNNATURAL


def stands_for(skill_key: str, rating: int) -> str:
    if family_key(skill_key) == "foreign language":
        if rating >= 50:
            return _("Like a native")
        if 20 <= rating <= 29:
            return _("Basic conversation")
    return _(next(words for lowest, words in _BANDS if rating >= lowest))


def brings_lockpicks(skill_key: str, rating: int) -> bool:
    return rating >= 1 and re.fullmatch(r"craft \(locksmith(ing)?\)", skill_key) is not None
