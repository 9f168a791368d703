"""What a new Operative carries: their profession's kit or, for a custom one, what its skills call for."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.language import _
from rules.percentile.catalogue import Catalogue
from rules.percentile.equipment import ARMOR, WEAPONS, Armor, Weapon
from rules.percentile.plan import Plan
from rules.percentile.skills import load_list
from rules.text import name_key

_KITS = load_list("kits")
_BY_PROFESSION = {name_key(name): kit for name, kit in _KITS["professions"].items()}
_BY_SKILL = {name_key(name): kit for name, kit in _KITS["skills"].items()}


@dataclass(frozen=True)
class Kit:
    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Armor, ...] = ()
    gear: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        listed = [each.name for each in self.weapons] + [each.name for each in self.armor]
        return [*map(_, listed), *self.gear]


def kit_for(plan: Plan, skills: Catalogue) -> Kit:
    """Without any weapon whose skill this table leaves out."""
    if plan.is_custom:
        parts = [_BY_SKILL.get(skills.key(name), {}) for name, _points in plan.custom]
    else:
        parts = [_BY_PROFESSION.get(name_key(plan.profession), {})]
    parts.append(_KITS["everyone"])
    weapons = (WEAPONS[name_key(name)] for name in _gathered(parts, "weapons"))
    return Kit(
        weapons=tuple(weapon for weapon in weapons if skills.key(weapon.skill)),
        armor=tuple(ARMOR[name_key(name)] for name in _gathered(parts, "armor")),
        gear=tuple(map(_, _gathered(parts, "gear"))),
    )


def _gathered(parts: Iterable[dict[str, list[str]]], sort: str) -> list[str]:
    return list(dict.fromkeys(name for part in parts for name in part.get(sort, ())))
