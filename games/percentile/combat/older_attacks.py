"""Format 1 rolled an attack and its damage apart. One that it left open can still be finished."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Entry
from games.percentile.combat.facts import Attacked, DamageRolled
from rolls import secrecy
from rules.dice import Expression
from rules.errors import Refused
from rules.percentile import damage
from rules.percentile.rolls import Outcome
from sheets.models import Character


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
