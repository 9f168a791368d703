"""What can be done with a turn: an attack, a pin, an escape, aiming, and shaking off a stun."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from games.percentile.combat import armed, hits
from games.percentile.combat.able import condition_of, require_able
from games.percentile.combat.armed import Arm
from games.percentile.combat.attack_facts import Aimed, Fought, Manner, Past, PickedUp, StunTested
from games.percentile.combat.exchanges import Attack, side_of
from games.percentile.combat.moves import Stance
from games.percentile.operatives import lists
from games.percentile.skills import chances
from games.percentile.skills.throws import throw
from rolls import secrecy
from rolls.models import Move
from rolls.rerolls import repeats_undone_roll
from rules.errors import Refused
from rules.percentile import fights
from rules.percentile.ability import Activity
from rules.percentile.fights import Reach
from rules.percentile.rolls import Modifier, Outcome, Reason
from sheets.models import Character, Weapon


@dataclass(frozen=True)
class Options:
    modifier: int = 0
    shots: int = 0
    called: int = 0
    kill: bool = False  # somebody helpless, with no roll
    secret: bool = False
    # The GM's alone.
    past: Past = "armor"
    surprise: bool = False
    may_defend: bool = False


def attack(
    draft: Draft, character: Character, weapon: Weapon, target: Character | None, options: Options
) -> None:
    require_able(character)
    arm = armed.with_weapon(character, weapon)
    _fire(draft, weapon, options.shots)
    fact = Fought(
        attacker=side_of(character),
        reach=armed.reach_of(weapon),
        harm=armed.harm_of(character, weapon, options.shots),
        shots=options.shots,
        past=options.past if options.called and draft.viewer.is_gm else "",
        past_open=bool(options.called) and not draft.viewer.is_gm,
        lacks_training=armed.lacking_training(character, weapon),
    )
    if options.kill:
        _kill(draft, character, fact, target)
    else:
        _strike(draft, character, arm, fact, target, options)


def grapple(
    draft: Draft, character: Character, manner: Manner, target: Character | None, options: Options
) -> None:
    """A pin or a disarm."""
    require_able(character)
    if target is None:
        raise Refused(_("Choose a target."))
    arm = armed.grappling(character) or Arm(fights.UNARMED, chances.usable(character, fights.UNARMED))
    _strike(draft, character, arm, Fought(attacker=side_of(character), manner=manner), target, options)


def _fire(draft: Draft, weapon: Weapon, shots: int) -> None:
    if shots and not weapon.lethality:
        raise Refused(
            _("%(weapon)s has no Lethality, so it has no automatic fire.") % {"weapon": weapon.shown_name}
        )
    if weapon.ammo is None:
        return
    if not weapon.ammo:
        raise Refused(_("%(weapon)s has no shots left. Reload it.") % {"weapon": weapon.shown_name})
    if weapon.ammo < shots:
        raise Refused(
            _("%(weapon)s has too few shots for a burst. Reload it.") % {"weapon": weapon.shown_name}
        )
    draft.set(weapon, ammo=weapon.ammo - (shots or 1))


def _kill(draft: Draft, character: Character, fact: Fought, target: Character | None) -> None:
    if target is None:
        raise Refused(_("Choose a target."))
    if not (
        draft.viewer.is_gm or target.operative.helpless or not condition_of(target).can(Activity.TAKE_TURN)
    ):
        raise Refused(_("The Administrator has not said that they are helpless."))
    fact.manner = "kill"
    Stance.acting(draft, character).spend(draft, Move.Kind.OTHER.value)
    _carry_out(Attack(draft, fact, character.id), target)


def _modifiers(stance: Stance, fact: Fought, target: Character | None, options: Options) -> list[Modifier]:
    found = [Modifier(options.modifier), Modifier(-options.called, Reason.CALLED_SHOT), *stance.modifiers]
    if target and target.operative.pinned and fact.reach is Reach.CLOSE:
        found.append(fights.AT_THE_PINNED)
    if options.surprise or (target and target.operative.surprised):
        found.append(fights.BY_SURPRISE)
    return found


def _strike(
    draft: Draft, character: Character, arm: Arm, fact: Fought, target: Character | None, options: Options
) -> None:
    if target and options.secret:
        raise Refused(_("A secret attack has no target. The Administrator says whom it hits."))
    stance = Stance.acting(draft, character)
    if stance.did(Move.Kind.RECOVER) and not draft.viewer.is_gm:
        raise Refused(_("%(name)s was stunned, and acts again next round.") % {"name": character.name})
    audience = secrecy.audience_of(draft, [character], options.secret)
    fact.again = repeats_undone_roll(draft, character, arm.chance.key, audience)
    fact.surprise, fact.may_defend, fact.began_at = options.surprise, options.may_defend, draft.entry.seq
    modifiers = [*arm.modifiers, *_modifiers(stance, fact, target, options)]
    fact.thrown = thrown = throw(draft, character, arm.chance, modifiers, options.secret)
    fact.throws = [thrown]
    kind = Move.Kind.CLOSE if fact.reach is Reach.CLOSE else Move.Kind.OTHER
    stance.spend(draft, kind.value, thrown, arm.key if arm.weapon else "")
    if (harm := fact.harm) and harm.hurts and thrown.outcome.succeeded:
        fact.open = harm.area or target is None
        if not (target or harm.area or options.secret):
            fact.rolled = hits.roll(harm, draft.dice, options.surprise or thrown.outcome is Outcome.CRITICAL)
    _carry_out(Attack(draft, fact, character.id, secret=options.secret), target)


def _carry_out(made: Attack, target: Character | None) -> None:
    if target:
        made.add_target(target)
        made.carry_on()
    made.record()


def escape(draft: Draft, character: Character, modifier: int) -> None:
    """It takes no roll once whoever pinned them cannot hold on."""
    require_able(character, Activity.ESCAPE)
    operative = character.operative
    if not operative.pinned:
        raise Refused(_("%(name)s is not pinned.") % {"name": character.name})
    holder = draft.campaign.characters.filter(id=operative.pinned_by).select_related("operative").first()
    fact = Fought(attacker=side_of(character), manner="escape")
    Stance.acting(draft, character).spend(draft, Move.Kind.OTHER.value)
    if holder and condition_of(holder).can(Activity.ACT):
        arm = armed.holding(character) or Arm("STR", chances.find(character, "STR"))
        fact.thrown = throw(
            draft, character, arm.chance, [*arm.modifiers, Modifier(modifier)], to=Activity.ESCAPE
        )
        fact.throws = [fact.thrown]
    else:
        holder = None
        draft.set(operative, pinned=False, pinned_by="")
    _carry_out(Attack(draft, fact, character.id), holder)


def aim(draft: Draft, character: Character) -> None:
    require_able(character)
    stance = Stance.acting(draft, character)
    if stance.fighter is None:
        raise Refused(_("Outside a fight, add +20 to the attack instead."))
    stance.spend(draft, Move.Kind.AIM.value)
    audience = secrecy.audience_of(draft, [character], secret=False)
    draft.record(Aimed(name=character.name), character, audience=audience)


def reload(draft: Draft, character: Character, weapon: Weapon) -> None:
    stance = Stance.acting(draft, character)
    if stance.fighter:
        require_able(character)
    lists.reload(draft, character, weapon)
    if draft.entry.changes:
        stance.spend(draft, Move.Kind.OTHER.value)


def pick_up(draft: Draft, character: Character, weapon: Weapon) -> None:
    require_able(character)
    if weapon.dropped:
        draft.set(weapon, dropped=False)
        Stance.acting(draft, character).spend(draft, Move.Kind.OTHER.value)
        audience = secrecy.audience_of(draft, [character], secret=False)
        draft.record(PickedUp(name=character.name, weapon=weapon.name), character, audience=audience)


def shake_off_stun(draft: Draft, character: Character, modifier: int) -> None:
    """A creature with no CON has Luck to go by."""
    require_able(character, Activity.TAKE_TURN)
    if not character.operative.stunned:
        raise Refused(_("%(name)s is not stunned.") % {"name": character.name})
    stance = Stance.acting(draft, character)
    if stance.did(Move.Kind.RECOVER) and not draft.viewer.is_gm:
        raise Refused(_("%(name)s has tried already in this round.") % {"name": character.name})
    chance = chances.held(character, "CON") or chances.find(character, chances.LUCK)
    thrown = throw(draft, character, chance, [Modifier(modifier)])
    stance.spend(draft, Move.Kind.RECOVER.value)
    draft.set(character.operative, stunned=not thrown.outcome.succeeded)
    secrecy.record_roll(draft, StunTested(throws=[thrown]), [character], False)
