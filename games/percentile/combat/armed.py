"""What a character can attack or defend with, and at what chance."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.percentile.combat.facts import Harm
from games.percentile.operatives.editing import stats_of
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance
from rules.errors import Refused
from rules.percentile import fights, stats
from rules.percentile.conditions import RollKind
from rules.percentile.fights import Reach
from rules.percentile.rolls import Modifier, Reason
from sheets.models import Character, Weapon

BARE_HANDS = "unarmed"


@dataclass(frozen=True)
class Arm:
    """One way to attack or defend."""

    key: str
    chance: Chance
    bonus: int = 0
    weapon: Weapon | None = None

    @property
    def modifiers(self) -> list[Modifier]:
        return [Modifier(self.bonus, Reason.WEAPON)]

    def target(self, character: Character, *more: Modifier) -> int:
        return chances.target(character, self.chance, [*self.modifiers, *more]).number


def reach_of(weapon: Weapon) -> Reach:
    return fights.reach_of(weapon.uses, bool(weapon.range or weapon.kill_radius) or weapon.ammo is not None)


def with_weapon(character: Character, weapon: Weapon) -> Arm:
    if weapon.dropped:
        raise Refused(_("%(weapon)s dropped") % {"weapon": weapon.shown_name})
    if weapon.chance:
        chance = Chance(weapon.id, weapon.name, RollKind.SKILL, weapon.chance)
    elif weapon.uses:
        used = chances.usable(character, weapon.uses)
        chance = replace(used, key=weapon.id, name=f"{weapon.name} ({used.name})")
    else:
        raise Refused(_("Edit the sheet to say which skill %(weapon)s uses.") % {"weapon": weapon.shown_name})
    return Arm(weapon.id, chance, weapon.attack_bonus, weapon)


def usable_weapons(character: Character) -> list[Arm]:
    found = []
    for weapon in character.weapons.all():
        try:
            found.append(with_weapon(character, weapon))
        except Refused:
            continue
    return found


def in_hand(character: Character, last_used: str) -> Weapon | None:
    """What a disarm takes: the weapon last used, or else the first. Fists and a creature's claws stay on."""
    held = [
        weapon
        for weapon in character.weapons.all()
        if not weapon.dropped and weapon.uses != fights.UNARMED
        if weapon.uses or weapon.ammo is not None or not character.operative.creature
    ]
    return min(held, key=lambda weapon: weapon.id != last_used, default=None)


def with_skill(character: Character, key: str) -> Arm | None:
    chance = chances.held(character, key)
    return Arm(key, chance) if chance and chance.base else None


def hand_to_hand(character: Character) -> list[Arm]:
    """The likeliest first. Bare hands count unless the sheet has a weapon for them."""
    arms = [arm for arm in usable_weapons(character) if arm.weapon and reach_of(arm.weapon) is Reach.CLOSE]
    listed = any(arm.weapon and arm.weapon.uses == fights.UNARMED for arm in arms)
    if not listed and (hands := with_skill(character, fights.UNARMED)):
        weapon = Weapon(name="Unarmed", damage="1D4-1", str_bonus=True)
        arms.append(replace(hands, key=BARE_HANDS, weapon=weapon))
    return sorted(arms, key=lambda arm: -arm.chance.base - arm.bonus)


def grappling(character: Character) -> Arm | None:
    """For a pin or a disarm. A creature without Unarmed Combat uses its own best hand-to-hand attack."""
    return with_skill(character, fights.UNARMED) or next(iter(hand_to_hand(character)), None)


def holding(character: Character) -> Arm | None:
    """For either side of an escape."""
    arms = filter(None, [with_skill(character, "STR"), grappling(character)])
    return max(arms, key=lambda arm: arm.chance.base, default=None)


def armor_worn(character: Character) -> int:
    return sum(armor.rating for armor in character.armor.all() if armor.worn)


def harm_of(character: Character, weapon: Weapon, shots: int = 0) -> Harm:
    strength = stats_of(character).get("STR", stats.AVERAGE)
    return Harm(
        weapon=weapon.name,
        damage=weapon.damage,
        bonus=stats.damage_bonus(strength) if weapon.str_bonus else 0,
        lethality=weapon.lethality if shots or not weapon.lethality_only_on_burst else 0,
        piercing=weapon.armor_piercing,
        area=bool(weapon.kill_radius) or shots > fights.BURST,
    )


def lacking_training(character: Character, weapon: Weapon) -> str:
    needed = weapon.needs_training
    return needed if needed and not chances.held(character, chances.training_key(needed)) else ""
