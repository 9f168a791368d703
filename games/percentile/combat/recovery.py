"""First Aid, rest, exhaustion and sleep."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.percentile.combat.facts import (
    Healed,
    WillChanged,
)
from games.percentile.skills import chances
from games.percentile.skills.throws import Throw, throw
from rolls import secrecy
from rules.dice import Rolled
from rules.errors import Refused
from rules.percentile import damage
from rules.percentile.rolls import Modifier
from sheets import resources
from sheets.models import Character, Resource

FIRST_AID = "first aid"


def patients(viewer: Viewer) -> QuerySet[Character]:
    """Anyone in the party can be treated; an NPC only by the GM's hand."""
    characters = viewer.campaign.characters.filter(retired=False).select_related("operative")
    return characters if viewer.is_gm else characters.filter(is_npc=False)


def first_aid(draft: Draft, healer: Character, patient: Character, modifier: int) -> None:
    hp = patient.resources.filter(name="HP").first()
    if hp is None:
        raise Refused(_("%(name)s has no HP.") % {"name": patient.name})
    damage.check_first_aid(hp.current, hp.maximum, patient.operative.first_aid_tried)
    thrown = throw(draft, healer, chances.usable(healer, FIRST_AID), [Modifier(modifier)])
    healed = damage.first_aid(thrown.outcome, draft.dice)
    draft.set(patient.operative, first_aid_tried=True)
    _heal(draft, hp, healed, thrown, healer, "" if patient.is_npc else patient.name)


def rest(draft: Draft, character: Character, modifier: int) -> None:
    hp = resources.resource_named(draft, character, "HP")
    damage.check_can_heal(hp.current)
    thrown = throw(draft, character, chances.find(character, "CON"), [Modifier(modifier)])
    healed = damage.rest(thrown.outcome, draft.dice)
    _heal(draft, hp, healed, thrown, character)


def _heal(
    draft: Draft, hp: Resource, healed: Rolled, thrown: Throw, by: Character, patient: str | None = None
) -> None:
    fact = Healed(throws=[thrown], patient=patient, faces=list(healed.faces), gained=_gain(draft, hp, healed))
    secrecy.record_roll(draft, fact, [by], False)


def _gain(draft: Draft, resource: Resource, rolled: Rolled) -> int:
    """What it came to, within the resource's limits."""
    before = resource.current
    resources.shift(draft, resource, rolled.total)
    return resource.current - before


def exhaust(draft: Draft, character: Character) -> None:
    _change_will(draft, character, damage.exhaustion(draft.dice), exhausted=True)


def sleep(draft: Draft, character: Character) -> None:
    _change_will(draft, character, damage.sleep(draft.dice), exhausted=False)


def _change_will(draft: Draft, character: Character, rolled: Rolled, exhausted: bool) -> None:
    gained = _gain(draft, resources.resource_named(draft, character, "WP"), rolled)
    draft.set(character.operative, exhausted=exhausted)
    draft.record(WillChanged(exhausted=exhausted, die=rolled.faces[0], gained=gained), character)
