"""Losing HP, however it is entered, and the lasting injury that a fall to HP 1 or 2 may leave."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from games.percentile.combat.able import condition_of
from games.percentile.combat.injury_facts import InjurySettled, InjuryTested, RevivalAllowed, Woken
from games.percentile.combat.moves import lose_aim
from games.percentile.combat.turns import then_let_go_if_unable
from games.percentile.operatives.editing import change_stat, stats_of
from games.percentile.skills import chances
from games.percentile.skills.throws import throw
from rolls import secrecy
from rules.errors import Refused
from rules.percentile import damage
from rules.percentile.ability import Activity, Condition
from rules.percentile.conditions import is_dead
from sheets import resources
from sheets.models import Character


def lose_hp(draft: Draft, character: Character, amount: int) -> int:
    """Every loss of HP passes through here, after armor. It gives the HP left, and records nothing."""
    hp = next(iter(resources.resources_named(character.id, "HP")), None)
    if hp is None:
        raise Refused(_("%(name)s has no HP.") % {"name": character.name})
    before, operative = hp.current, character.operative
    resources.shift(draft, hp, -amount)
    if hp.current == before:
        return before
    lose_aim(draft, character)
    then_let_go_if_unable(draft, character)
    draft.set(operative, first_aid_tried=False, woken=False, revivable=False)
    if is_dead(hp.current):
        draft.set(operative, stunned=False, injury_test_due=False)
    elif damage.risks_lasting_injury(before, hp.current) and _can_be_maimed(character):
        draft.set(operative, injury_test_due=True)
    return hp.current


def _can_be_maimed(character: Character) -> bool:
    if character.is_npc or condition_of(character).lost:
        return False
    return character.stats.filter(name="CON").exists()


def test_for_lasting_injury(draft: Draft, character: Character) -> None:
    operative = character.operative
    if not operative.injury_test_due:
        raise Refused(_("That test has already been rolled."))
    if operative.injury_loss:
        raise Refused(_("The Administrator must first choose a stat for the last injury."))
    thrown = throw(draft, character, chances.find(character, "CON"), to=Activity.ENDURE)
    loss = damage.lasting_injury(thrown.die, thrown.outcome)
    draft.set(operative, injury_test_due=False, injury_loss=loss)
    secrecy.record_roll(draft, InjuryTested(throws=[thrown], loss=loss), [character], False)
    draft.leave_undo_to_gm()


def settle_injury(draft: Draft, character: Character, stat: str) -> None:
    """The Administrator's choice of the stat that suffers. With none, the Operative is spared."""
    operative = character.operative
    if stat:
        value = stats_of(character).get(stat)
        if not operative.injury_loss or value is None:
            raise Refused(_("That injury has already been settled."))
        change_stat(draft, character, stat, damage.injured_stat(value, operative.injury_loss))
    if operative.injury_loss:
        draft.set(operative, injury_loss=0)
    else:
        draft.set(operative, injury_test_due=False)
    if draft.entry.changes:
        draft.record(InjurySettled(stat=stat), character)


def wake(draft: Draft, character: Character) -> None:
    if not condition_of(character).unconscious:
        raise Refused(_("%(name)s is not unconscious.") % {"name": character.name})
    draft.set(character.operative, woken=True, stunned=False)
    draft.record(Woken(), character)


def may_be_revived(character: Character, condition: Condition) -> bool:
    """Whether the Administrator can still allow the one test."""
    return condition.dead and not (character.operative.first_aid_tried or character.operative.revivable)


def allow_revival(draft: Draft, character: Character) -> None:
    if not may_be_revived(character, condition_of(character)):
        raise Refused(_("Only the dead can be allowed a First Aid test, and only once."))
    draft.set(character.operative, revivable=True)
    draft.record(RevivalAllowed(), character)
