"""The six stats and the values that follow from them."""

STATS = {
    "STR": "Strength",
    "CON": "Constitution",
    "DEX": "Dexterity",
    "INT": "Intelligence",
    "POW": "Power",
    "CHA": "Charisma",
}
AVERAGE = 10
NEW_RANGE = (3, 18)
HIGHEST = 999
_WORDS = {  # very low, low, high, very high
    "STR": ("Feeble", "Slight", "Sturdy", "Mighty"),
    "CON": ("Frail", "Delicate", "Hardy", "Tireless"),
    "DEX": ("Lumbering", "Awkward", "Deft", "Catlike"),
    "INT": ("Muddled", "Plodding", "Sharp", "Gifted"),
    "POW": ("Brittle", "Wavering", "Resolute", "Unshakable"),
    "CHA": ("Repellent", "Abrasive", "Likeable", "Captivating"),
}


def test_base(value: int) -> int:
    return value * 5


def describing_word(stat: str, value: int) -> str:
    if 9 <= value <= 12:
        return ""
    return _WORDS[stat][(value > 4) + (value > 12) + (value > 16)]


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
