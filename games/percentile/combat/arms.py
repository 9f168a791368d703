"""A weapon as its line on the sheet reads."""

from dataclasses import dataclass

from rules.percentile import rolls, stats
from rules.text import signed
from sheets.models import Weapon

_SETTINGS = {
    "damage": "Damage",
    "lethality": "Lethality %",
    "armor_piercing": "Armor piercing",
    "attack_bonus": "To hit",
    "chance": "Own chance %",
    "capacity": "Shots when full",
    "ammo": "Shots left",
    "range": "Range",
    "kill_radius": "Kill radius",
    "needs_training": "Training needed",
    "str_bonus": "Takes the STR bonus",
    "lethality_only_on_burst": "Lethality only on a burst",
}


@dataclass
class WeaponRow:
    weapon: Weapon
    skill: str
    rating: int
    strength: int

    @property
    def chance(self) -> int:
        base = self.weapon.chance or self.rating
        return base and rolls.target(base, [rolls.Modifier(self.weapon.attack_bonus)])

    @property
    def facts(self) -> list[str]:
        weapon = self.weapon
        bonus = stats.damage_bonus(self.strength) if weapon.str_bonus else 0
        facts = {
            self.skill: self.skill and not weapon.chance,
            f"{signed(weapon.attack_bonus)} to hit, included": weapon.attack_bonus,
            weapon.damage + (f" {signed(bonus)} STR" if bonus else ""): weapon.damage,
            f"Lethality {weapon.lethality}%"
            + " on a burst" * weapon.lethality_only_on_burst: weapon.lethality,
            f"pierces {weapon.armor_piercing}": weapon.armor_piercing,
            weapon.range: weapon.range,
            f"kills within {weapon.kill_radius}": weapon.kill_radius,
        }
        return [words for words, holds in facts.items() if holds]

    @property
    def settings(self) -> list[tuple[str, str, object]]:
        return [(field, label, getattr(self.weapon, field)) for field, label in _SETTINGS.items()]
