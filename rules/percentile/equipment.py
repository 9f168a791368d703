"""The lists of weapons and armor."""

from dataclasses import dataclass

from rules.dice import Expression
from rules.percentile.skills import load_list
from rules.text import name_key


@dataclass(frozen=True)
class Weapon:
    name: str
    skill: str
    damage: Expression | None = None
    str_bonus: bool = False
    attack_bonus: int = 0
    lethality: int = 0
    lethality_only_on_burst: bool = False
    armor_piercing: int = 0
    range_m: int | None = None
    kill_radius_m: int | None = None
    ammo: int | None = None
    needs_training: str = ""


@dataclass(frozen=True)
class Armor:
    name: str
    rating: int


WEAPONS = {
    name_key(row["name"]): Weapon(
        **row | {"damage": Expression.parse(row["damage"]) if "damage" in row else None}
    )
    for row in load_list("weapons")
}
ARMOR = {name_key(row["name"]): Armor(**row) for row in load_list("armor")}
