"""A hit, from its dice to the victim's HP."""

from campaigns.journal.draft import Draft
from games.percentile.combat.able import condition_of
from games.percentile.combat.armed import armor_worn
from games.percentile.combat.attack_facts import Injury, Past
from games.percentile.combat.facts import Harm
from games.percentile.combat.injuries import lose_hp
from games.percentile.combat.turns import look_of
from rules.dice import Dice, Expression
from rules.percentile import damage, fights
from rules.percentile.damage import Hit
from sheets.models import Character


def roll(harm: Harm, dice: Dice, critical: bool) -> Hit:
    if harm.lethality:
        return damage.roll_lethality(harm.lethality, dice, critical=critical)
    return damage.roll_damage(Expression.parse(harm.damage), dice, bonus=harm.bonus, critical=critical)


def land(
    draft: Draft, victim: Character, harm: Harm, rolled: Hit, critical: bool = False, past: Past = ""
) -> Injury:
    operative, before = victim.operative, condition_of(victim).hp
    cover = 0 if past in ("cover", "both") else operative.cover
    worn = 0 if past in ("armor", "both") else armor_worn(victim)
    landed = fights.as_it_lands(
        rolled, harm.lethality, critical=critical, in_cover=bool(cover), huge=operative.huge
    )
    injury = Injury(harm=harm, critical=critical, rolled=rolled, landed=landed)
    if operative.unharmable:
        injury.unharmable = True
        return injury
    wound = damage.wound(before or 0, landed, [worn, cover], harm.piercing)
    injury.armor = min(wound.absorbed, max(0, worn - harm.piercing))
    injury.cover, injury.taken = wound.absorbed - injury.armor, wound.taken
    if before is None:
        return injury
    injury.before, injury.hp = before, lose_hp(draft, victim, wound.taken)
    if wound.taken and wound.stuns:
        injury.stuns = True
        draft.set(operative, stunned=True)
    condition = condition_of(victim)
    injury.unconscious, injury.look = condition.unconscious, look_of(condition)
    return injury
