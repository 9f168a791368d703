"""What typed text stands for: "driving", "Unarmed 60", "Piloting: Drone", "common knowledge".

Every place that takes a skill in words comes here, so that all of them understand the same spellings.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from string import capwords

from rules.language import _
from rules.percentile.names import abbreviation
from rules.percentile.skills import (
    SKILLS,
    Skill,
    family_key,
    load_list,
    shown_name,
    split_name,
    stored_type,
    typed_name,
)
from rules.percentile.stats import STATS, full_name
from rules.text import name_key, plain, spelling, squash

_OTHER_SPELLINGS = {
    "accounting": "accountancy",
    "archeology": "archaeology",
    "art": "arts",
    "athletics": "athletic",
    "bureaucracy": "beaurocracy beauracracy",
    "computer science": "computers computersciences compsci",
    "craft": "crafts",
    "demolitions": "demolition",
    "dodge": "dodging",
    "drive": "driving driveauto",
    "firearms": "firearm",
    "foreign language": "foreignlanguages language languages otherlanguage",
    "forensics": "forensic",
    "heavy machinery": "heavymachiner heavymachines",
    "heavy weapons": "heavyweapon",
    "humint": "humanintelligence",
    "melee weapons": "melee meleeweapon meleecombat",
    "military science": "militarysciences",
    "navigate": "navigation",
    "persuade": "persuasion",
    "pharmacy": "pharmacology",
    "pilot": "piloting",
    "ride": "riding",
    "science": "sciences",
    "sigint": "signalsintelligence",
    "swim": "swimming",
    "unarmed combat": "unarmed",
    "unnatural": "theunnatural",
}


_TRANSLATED = {
    spelling(name): SKILLS[name_key(english)]
    for english, languages in load_list("skill_translations").items()
    for names in languages.values()
    for name in names
}
_ENGLISH = {squash(skill.name): skill for skill in SKILLS.values()} | {
    other: SKILLS[key] for key, others in _OTHER_SPELLINGS.items() for other in others.split()
}
_BY_SPELLING = _TRANSLATED | _ENGLISH
STAT_SPELLINGS = {squash(name): stat for stat, word in STATS.items() for name in (stat, word)}
_TYPED = re.compile(r"([^(\[:,/–—-]+)(?:[(\[](.*)[)\]]|[:,/–—-](.*))")
_TIMES_FIVE = re.compile(r"(?i)(?<=^[a-zäöü]{3}) ?[x×*] ?5$")
_NUMBERED = re.compile(r"(.*?[^ :])[ :]*(?<!\d)(\d{1,3}) ?%?\.?")
_LANGUAGES = re.compile(
    "arabic|cantonese|chinese|czech|dari|dutch|english|farsi|french|german|greek|hebrew|hindi|italian|japanese"
    "|korean|kurdish|latin|mandarin|pashto|persian|polish|portuguese|russian|spanish|swahili|swedish|tagalog"
    "|thai|turkish|ukrainian|urdu|vietnamese"
    "|anglais|allemand|arabe|espagnol|français|russe|deutsch|englisch|französisch|russisch|spanisch"
    "|alemán|árabe|español|francés|inglés|ruso",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def find_skill(name: str) -> tuple[Skill | None, str]:
    """The standard skill, if any, and the type: "Piloting: Drone" is Pilot, of the type Drone."""
    if skill := _BY_SPELLING.get(spelling(name)):
        return skill, ""
    if _LANGUAGES.fullmatch(name):
        return SKILLS["foreign language"], name
    typed = _TYPED.fullmatch(name)
    if typed and (skill := _BY_SPELLING.get(spelling(typed[1]))) and (skill.typed or typed[2]):
        return skill, (typed[2] or typed[3] or "").strip()
    return None, ""


class Found(Enum):
    SKILL = auto()
    FAMILY = auto()  # a skill that takes a type, without one
    STAT = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Match:
    """With `Found.NOTHING`, the key and the name are those that a custom skill would get."""

    found: Found
    key: str
    name: str
    number: int | None = None


def split_number(text: str) -> tuple[str, int | None]:
    """The name and the number of "Forensics 35", "Forensics: 35%" or "Forensics"."""
    numbered = _NUMBERED.fullmatch(plain(text))
    return (numbered[1], int(numbered[2])) if numbered else (plain(text), None)


def match(text: str, known: Mapping[str, str] | None = None) -> Match:
    """`known` has, by key, the names in use where it was typed: a campaign's list, a sheet's own skills."""
    known = known or {}
    if key := _named(text, known):  # the number may be part of the name
        return Match(_found(key), key, known[key])
    words, number = split_number(_TIMES_FIVE.sub("", text))
    if key := _named(words, known):
        return Match(_found(key), key, known[key], number)
    family, skill_type = _family_and_type(words, known)
    if family:
        skill_type = stored_type(capwords(skill_type) if skill_type.islower() else skill_type)
        key = name_key(typed_name(family, skill_type))
        family_name = known.get(family) or SKILLS[family].name
        name = known.get(key) or typed_name(
            family_name, skill_type.title() if words.islower() else skill_type
        )
        return Match(_found(key), key, name, number)
    if stat := find_stat(words):
        return Match(Found.STAT, stat, stat, number)
    as_type = squash(stored_type(words))
    of_that_type = [key for key in known if as_type and squash(split_name(key)[1]) == as_type]
    if len(of_that_type) == 1:
        return Match(Found.SKILL, of_that_type[0], known[of_that_type[0]], number)
    return Match(Found.NOTHING, name_key(words), words, number)


def search_words(key: str) -> str:
    """The other words by which a search box finds a skill or a stat."""
    if key == "INT":
        return f"{full_name(key)} {_('common knowledge')}"
    if key in STATS:
        return full_name(key)
    return _OTHER_SPELLINGS.get(family_key(key), "")


def _found(key: str) -> Found:
    return Found.FAMILY if key in SKILLS and SKILLS[key].typed else Found.SKILL


def _named(name: str, known: Mapping[str, str]) -> str:
    """By the name that it has or, failing that, the one it had."""
    wanted, letters = name_key(name), spelling(name)
    for key, each in known.items():
        shown = shown_name(key, each)
        if name_key(each) == wanted or (shown != each and spelling(shown) == letters):
            return key
    return wanted if wanted in known else ""


def _family_and_type(words: str, known: Mapping[str, str]) -> tuple[str, str]:
    typed = _TYPED.fullmatch(words)
    if typed and typed[2] and (family := _named(typed[1], known)):
        return family, typed[2].strip()
    skill, skill_type = find_skill(words)
    if skill:
        return skill.key, skill_type
    first, _space, rest = words.partition(" ")
    skill, skill_type = find_skill(first)
    if skill and skill.typed and not skill_type and rest:  # "science physics"
        return skill.key, rest
    return "", ""


def find_stat(words: str) -> str:
    if squash(words) in ("commonknowledge", squash(_("common knowledge"))):
        return "INT"
    shown = {spelling(name): stat for stat in STATS for name in (abbreviation(stat), full_name(stat))}
    return (STAT_SPELLINGS | shown).get(spelling(words), "")
