"""An attack, and its damage or Lethality."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Entry
from games.percentile.combat.facts import Attacked, DamageRolled, Harm
from games.percentile.operatives.editing import stats_of
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance
from games.percentile.skills.throws import throw
from rolls import secrecy
from rolls.rerolls import repeats_undone_roll
from rules.dice import Expression
from rules.errors import Refused
from rules.percentile import damage, stats
from rules.percentile.conditions import RollKind
from rules.percentile.rolls import Modifier, Outcome, Reason
from sheets.models import Character, Weapon

BURST = 3


def _chance(character: Character, weapon: Weapon) -> Chance:
    if weapon.chance:
        return Chance(weapon.id, weapon.name, RollKind.SKILL, weapon.chance)
    if not weapon.uses:
        raise Refused(_("Edit the sheet to say which skill %(weapon)s uses.") % {"weapon": weapon.name})
    used = chances.usable(character, weapon.uses)
    return replace(used, key=weapon.id, name=f"{weapon.name} ({used.name})")


def _lacks_training(character: Character, weapon: Weapon) -> bool:
    try:
        return bool(weapon.needs_training) and not chances.find(
            character, chances.training_key(weapon.needs_training)
        )
    except Refused:
        return True


def attack(
    draft: Draft, character: Character, weapon: Weapon, modifier: int, burst: bool, secret: bool
) -> None:
    chance = _chance(character, weapon)
    burst = burst and weapon.lethality_only_on_burst
    if weapon.ammo is not None:
        shots = BURST if burst else 1
        if weapon.ammo < shots:
            if weapon.ammo:
                lack = _("%(weapon)s has too few shots for a burst. Reload it.")
            else:
                lack = _("%(weapon)s has no shots left. Reload it.")
            raise Refused(lack % {"weapon": weapon.name})
        draft.set(weapon, ammo=weapon.ammo - shots)
    again = repeats_undone_roll(draft, character, chance.key, secrecy.audience_of(draft, [character], secret))
    thrown = throw(
        draft, character, chance, [Modifier(weapon.attack_bonus, Reason.WEAPON), Modifier(modifier)], secret
    )
    harm = Harm(
        weapon=weapon.name,
        damage=weapon.damage,
        bonus=stats.damage_bonus(stats_of(character).get("STR", stats.AVERAGE)) if weapon.str_bonus else 0,
        lethality=weapon.lethality if burst or not weapon.lethality_only_on_burst else 0,
        piercing=weapon.armor_piercing,
        area=bool(weapon.kill_radius),
    )
    lacking = weapon.needs_training if _lacks_training(character, weapon) else ""
    made = Attacked(throws=[thrown], harm=harm, burst=burst, again=again, lacks_training=lacking)
    secrecy.record_roll(draft, made, [character], secret)


def roll_damage(draft: Draft, character: Character, attack: Entry) -> None:
    made = Attacked.model_validate(attack.data)
    if attack.secret and not draft.viewer.is_gm:
        raise Refused(_("The Administrator rolls the damage of a secret attack."))
    if attack.undone or not made.has_damage_to_roll:
        raise Refused(_("That attack has no damage left to roll."))
    harm, critical = made.harm, made.throws[0].outcome == Outcome.CRITICAL
    if harm.lethality:
        hit = damage.roll_lethality(harm.lethality, draft.dice, critical=critical)
    else:
        hit = damage.roll_damage(
            Expression.parse(harm.damage), draft.dice, bonus=harm.bonus, critical=critical
        )
    draft.set(attack, data=attack.data | {"damage_rolled": True})
    follow(draft, attack)
    rolled = DamageRolled(harm=harm, critical=critical, hit=hit)
    secrecy.record_roll(draft, rolled, [character], attack.secret and not attack.revealed)
