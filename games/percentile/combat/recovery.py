"""First Aid, rest, exhaustion and sleep."""

from contextlib import suppress

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.percentile.combat.able import condition_of, conditions_of, require_able
from games.percentile.combat.facts import Healed, WillChanged
from games.percentile.combat.injuries import lose_hp
from games.percentile.skills import chances
from games.percentile.skills.throws import throw
from rolls import secrecy
from rules.dice import Rolled
from rules.errors import Refused
from rules.percentile import damage
from rules.percentile.ability import Activity, Condition
from rules.percentile.rolls import Modifier
from sheets import resources
from sheets.access import by_name
from sheets.models import Character, Resource

FIRST_AID = "first aid"


def patients(viewer: Viewer) -> QuerySet[Character]:
    """Anyone in the party can be treated; an NPC only by the GM's hand."""
    characters = viewer.campaign.characters.filter(retired=False).select_related("operative")
    return characters if viewer.is_gm else characters.filter(is_npc=False)


def treatable(viewer: Viewer) -> list[Character]:
    candidates = by_name(patients(viewer))
    conditions, found = conditions_of(candidates), []
    for patient in candidates:
        with suppress(Refused):
            _check_treatable(patient, conditions[patient.id])
            found.append(patient)
    return found


def _check_treatable(patient: Character, condition: Condition) -> None:
    if condition.hp is None or condition.most_hp is None:
        raise Refused(_("%(name)s has no HP.") % {"name": patient.name})
    if not (condition.dead and patient.operative.revivable):
        damage.check_first_aid(condition.hp, condition.most_hp, patient.operative.first_aid_tried)


def first_aid(draft: Draft, healer: Character, patient: Character, modifier: int) -> None:
    require_able(healer)
    condition = condition_of(patient)
    _check_treatable(patient, condition)
    thrown = throw(draft, healer, chances.usable(healer, FIRST_AID), [Modifier(modifier)])
    treat = damage.revival if condition.dead else damage.first_aid
    healed = treat(thrown.outcome, draft.dice)
    draft.set(patient.operative, first_aid_tried=True, revivable=False)
    name = "" if patient.is_npc else patient.name
    gained = _heal(draft, patient, healed)
    fact = Healed(throws=[thrown], patient=name, faces=list(healed.faces), gained=gained)
    secrecy.record_roll(draft, fact, [healer], False)


def rest(draft: Draft, character: Character, modifier: int) -> None:
    secrecy.record_roll(draft, rest_a_day(draft, character, modifier), [character], False)


def rest_a_day(draft: Draft, character: Character, modifier: int = 0) -> Healed:
    """It gives what happened, and records nothing."""
    damage.check_can_heal(resources.resource_named(draft, character, "HP").current)
    thrown = throw(draft, character, chances.find(character, "CON"), [Modifier(modifier)], to=Activity.REST)
    healed = damage.rest(thrown.outcome, draft.dice)
    draft.set(character.operative, stunned=False)
    gained = _heal(draft, character, healed)
    return Healed(throws=[thrown], patient=None, faces=list(healed.faces), gained=gained)


def _heal(draft: Draft, patient: Character, healed: Rolled) -> int:
    [hp] = resources.resources_named(patient.id, "HP")
    if healed.total < 0:
        return lose_hp(draft, patient, -healed.total) - hp.current
    return _gain(draft, hp, healed)


def _gain(draft: Draft, resource: Resource, rolled: Rolled) -> int:
    """What it came to, within the resource's limits."""
    before = resource.current
    resources.shift(draft, resource, rolled.total)
    return resource.current - before


def exhaust(draft: Draft, character: Character) -> None:
    require_able(character, Activity.REST)
    draft.record(_change_will(draft, character, damage.exhaustion(draft.dice), exhausted=True), character)


def sleep(draft: Draft, character: Character) -> None:
    draft.record(sleep_a_night(draft, character), character)


def sleep_a_night(draft: Draft, character: Character) -> WillChanged:
    """It gives what happened, and records nothing."""
    require_able(character, Activity.REST)
    draft.set(character.operative, stunned=False)
    return _change_will(draft, character, damage.sleep(draft.dice), exhausted=False)


def _change_will(draft: Draft, character: Character, rolled: Rolled, exhausted: bool) -> WillChanged:
    gained = _gain(draft, resources.resource_named(draft, character, "WP"), rolled)
    draft.set(character.operative, exhausted=exhausted)
    return WillChanged(exhausted=exhausted, die=rolled.faces[0], gained=gained)
