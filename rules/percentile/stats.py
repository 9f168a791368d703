"""The six stats and the values that follow from them."""

from bisect import bisect_left

from rules.language import _, gettext_noop, pgettext, pgettext_noop

STATS = {
    "STR": pgettext_noop("stat", "Strength"),
    "CON": pgettext_noop("stat", "Constitution"),
    "DEX": pgettext_noop("stat", "Dexterity"),
    "INT": pgettext_noop("stat", "Intelligence"),
    "POW": pgettext_noop("stat", "Power"),
    "CHA": pgettext_noop("stat", "Charisma"),
}
AVERAGE = 10
NEW_RANGE = (3, 18)
HIGHEST = 999
_TOPS_OF_BANDS = (4, 12, 16)
_WORDS = {  # very low, low, high, very high
    "STR": (gettext_noop("Feeble"), gettext_noop("Slight"), gettext_noop("Sturdy"), gettext_noop("Mighty")),
    "CON": (gettext_noop("Frail"), gettext_noop("Delicate"), gettext_noop("Hardy"), gettext_noop("Tireless")),
    "DEX": (
        gettext_noop("Lumbering"),
        gettext_noop("Awkward"),
        gettext_noop("Deft"),
        gettext_noop("Catlike"),
    ),
    "INT": (gettext_noop("Muddled"), gettext_noop("Plodding"), gettext_noop("Sharp"), gettext_noop("Gifted")),
    "POW": (
        gettext_noop("Brittle"),
        gettext_noop("Wavering"),
        gettext_noop("Resolute"),
        gettext_noop("Unshakable"),
    ),
    "CHA": (
        gettext_noop("Repellent"),
        gettext_noop("Abrasive"),
        gettext_noop("Likeable"),
        gettext_noop("Captivating"),
    ),
}


def full_name(stat: str) -> str:
    return pgettext("stat", STATS[stat])


def test_base(value: int) -> int:
    return value * 5


def level_of(chance: int) -> int:
    """The stat that a chance stands for."""
    return chance // 5


def describing_word(stat: str, value: int) -> str:
    if 9 <= value <= 12:
        return ""
    return _(_WORDS[stat][bisect_left(_TOPS_OF_BANDS, value)])


def most_hp(strength: int, constitution: int) -> int:
    return (strength + constitution + 1) // 2


def most_wp(power: int) -> int:
    return power


def most_san(unnatural: int) -> int:
    return 99 - unnatural


def starting_san(power: int, unnatural: int = 0) -> int:
    return min(power * 5, most_san(unnatural))


def breaking_point(san: int, power: int) -> int:
    return max(0, san - power)


def damage_bonus(strength: int) -> int:
    return max(-2, min(2, (strength - 1) // 4 - 2))
