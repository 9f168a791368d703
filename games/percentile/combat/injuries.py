"""Losing HP, however it is entered, and the lasting injury that a fall to HP 1 or 2 may leave."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from games.percentile.combat.able import condition_of
from rules.errors import Refused
from rules.percentile import damage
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
