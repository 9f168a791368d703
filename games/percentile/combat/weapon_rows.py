"""A weapon as its line on the sheet reads."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.percentile import rolls, stats
from rules.text import signed
from sheets.models import Weapon

_SETTINGS = {
    "damage": gettext_lazy("Damage"),
    "lethality": gettext_lazy("Lethality %"),
    "armor_piercing": gettext_lazy("Armor piercing"),
    "attack_bonus": gettext_lazy("To hit"),
    "chance": gettext_lazy("Own chance %"),
    "capacity": gettext_lazy("Shots when full"),
    "ammo": gettext_lazy("Shots left"),
    "range": gettext_lazy("Range"),
    "kill_radius": gettext_lazy("Kill radius"),
    "needs_training": gettext_lazy("Training needed"),
    "str_bonus": gettext_lazy("Takes the STR bonus"),
    "lethality_only_on_burst": gettext_lazy("Lethality only on a burst"),
}


def attack_chance(base: int, bonus: int) -> int:
    """No bonus gives a chance to someone who has none."""
    return rolls.target(base, [rolls.Modifier(bonus)]) if base else 0


@dataclass
class WeaponRow:
    weapon: Weapon
    skill: str
    rating: int
    strength: int

    @property
    def chance(self) -> int:
        return attack_chance(self.weapon.chance or self.rating, self.weapon.attack_bonus)

    @property
    def facts(self) -> list[str]:
        weapon, facts = self.weapon, []
        if self.skill and not weapon.chance:
            facts.append(self.skill)
        if weapon.attack_bonus:
            facts.append(_("%(bonus)s to hit, included") % {"bonus": signed(weapon.attack_bonus)})
        if weapon.damage:
            facts.append(self._damage)
        if weapon.lethality and weapon.lethality_only_on_burst:
            facts.append(_("Lethality %(rating)d%% on a burst") % {"rating": weapon.lethality})
        elif weapon.lethality:
            facts.append(_("Lethality %(rating)d%%") % {"rating": weapon.lethality})
        if weapon.armor_piercing:
            facts.append(_("pierces %(armor)d") % {"armor": weapon.armor_piercing})
        if weapon.range:
            facts.append(weapon.range)
        if weapon.kill_radius:
            facts.append(_("kills within %(radius)s") % {"radius": weapon.kill_radius})
        return facts

    @property
    def _damage(self) -> str:
        if self.weapon.str_bonus and (bonus := stats.damage_bonus(self.strength)):
            return _("%(damage)s %(bonus)s STR") % {"damage": self.weapon.damage, "bonus": signed(bonus)}
        return self.weapon.damage

    @property
    def settings(self) -> list[tuple[str, str, object]]:
        return [(field, str(label), getattr(self.weapon, field)) for field, label in _SETTINGS.items()]
