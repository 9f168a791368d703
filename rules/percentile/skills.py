"""The skill list, what a rating stands for, and special training."""

import json
import re
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from rules.text import name_key, tidy

HIGHEST_RATING = 99
UNNATURAL = "unnatural"
LOCKPICKS = "Lockpicks"
_BANDS = (
    (80, "A life’s work"),
    (60, "Higher degree, or decades"),
    (40, "Degree, or years of practice"),
    (30, "Basic training"),
    (20, "Serious hobby"),
    (1, "Has dabbled"),
    (0, "Untrained: cannot be rolled"),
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

# Each suggestion with what it rolls: a stat, a skill, or a typed skill's family.
TRAINING_SUGGESTIONS = {
    LOCKPICKS: "DEX",
    "Parachuting": "DEX",
    "Electronic security": "INT",
    "Space suits": "INT",
    "A subculture": "INT",
    "Hand grenades": "Athletics",
    "Skiing": "Athletics",
    "Tear gas": "Athletics",
    "A conspiracy, from within": "Criminology",
    "An unusual firearm": "Firearms",
    "An unusual melee weapon": "Melee Weapons",
    "A rare dialect": "Foreign Language",
    "Criminal law abroad": "Law",
    "SCUBA": "Swim",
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


def has_box(skill_key: str) -> bool:
    return skill_key != UNNATURAL


def stands_for(skill_key: str, rating: int) -> str:
    if family_key(skill_key) == "foreign language":
        if rating >= 50:
            return "Like a native"
        if 20 <= rating <= 29:
            return "Basic conversation"
    return next(words for lowest, words in _BANDS if rating >= lowest)


def brings_lockpicks(skill_key: str, rating: int) -> bool:
    return rating >= 1 and re.fullmatch(r"craft \(locksmith(ing)?\)", skill_key) is not None
