"""The game's own names are stored in English, and shown in the reader's language."""

from rules.language import _, gettext_noop
from rules.percentile.equipment import ARMOR, WEAPONS
from rules.percentile.skills import (
    SKILLS,
    TRAINING_SUGGESTIONS,
    load_list,
    shown_name,
    split_name,
    typed_name,
)
from rules.resources import STANDARD_RESOURCES
from rules.text import name_key

ABBREVIATIONS = (
    gettext_noop("STR"),
    gettext_noop("CON"),
    gettext_noop("DEX"),
    gettext_noop("INT"),
    gettext_noop("POW"),
    gettext_noop("CHA"),
    *STANDARD_RESOURCES,
)
PROFESSION_NAMES = tuple(row["name"] for row in load_list("professions"))
WEAPON_NAMES = tuple(weapon.name for weapon in WEAPONS.values())
ARMOR_NAMES = tuple(armor.name for armor in ARMOR.values())
TRAINING_NAMES = (
    *TRAINING_SUGGESTIONS,
    *(weapon.needs_training for weapon in WEAPONS.values() if weapon.needs_training),
)
LISTED = {*PROFESSION_NAMES, *WEAPON_NAMES, *ARMOR_NAMES, *TRAINING_NAMES}
_TIMES_FIVE = " × 5"


def abbreviation(name: str) -> str:
    """Of a stat or a resource."""
    return _(name) if name in ABBREVIATIONS else name


def listed_name(name: str) -> str:
    """Of a profession, weapon, armor or training. One that is on no list stays as it was typed."""
    return _(name) if name in LISTED else name


def rolled_name(name: str) -> str:
    """Of whatever can be rolled: "Search", "STR × 5", "Knife (Melee Weapons)"."""
    if name.removesuffix(_TIMES_FIVE) in ABBREVIATIONS:
        short, times_five, _rest = name.partition(_TIMES_FIVE)
        return abbreviation(short) + times_five
    first, used = split_name(name)
    if name_key(first) in SKILLS:
        return shown_name(name_key(name), name)
    if name in LISTED or not used:
        return listed_name(name)
    if (end := name.find(") (") + 1) and "(" not in name[len(first) + 2 : end]:  # "Rifle (worn) (Firearms)"
        first, used = name[:end], name[end + 2 : -1]
    shown = listed_name(first), rolled_name(used)
    return name if shown == (first, used) else typed_name(*shown)
