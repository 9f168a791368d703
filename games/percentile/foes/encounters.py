"""Fights that the GM prepares, and starts when the time comes."""

from collections.abc import Mapping

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Campaign, Operation
from games.percentile.foes import npcs
from games.percentile.foes.facts import EncounterDeleted, EncounterJoined, EncounterSaved
from rolls.turns.fights import join_fight, start_fight
from rolls.turns.order import Order
from rules.errors import Refused
from rules.text import name_key, sort_key
from sheets.models import Encounter, EncounterFoe
from sheets.models.encounter import MOST_IN_AN_ENCOUNTER

MOST_ENCOUNTERS = 200


def _foes() -> QuerySet[EncounterFoe]:
    in_play = EncounterFoe.objects.filter(character__retired=False)
    return in_play.select_related("character").order_by("-count", "character__name")


def prepared_encounters(campaign: Campaign) -> list[Encounter]:
    """Each with its foes. Those of the operation that is being played come first."""
    found = campaign.encounters.select_related("operation").prefetch_related(Prefetch("foes", _foes()))
    return sorted(found, key=lambda each: (each.operation_id != campaign.operation_id, sort_key(each.name)))


def save_encounter(
    draft: Draft,
    encounter: Encounter | None,
    name: str,
    counts: Mapping[str, int],
    operation: Operation | None = None,
) -> None:
    """`counts` is by NPC. With no `encounter` it makes a new one."""
    _check_name(draft.campaign, encounter, name)
    foes = list(npcs.originals(draft.campaign).filter(id__in=counts))
    if not foes:
        raise Refused(_("Give at least one NPC a number."))
    if sum(counts.values()) > MOST_IN_AN_ENCOUNTER:
        raise Refused(_("An encounter holds at most %(most)d foes.") % {"most": MOST_IN_AN_ENCOUNTER})
    if encounter is None:
        draft.add(encounter := Encounter(campaign=draft.campaign, name=name, operation=operation))
    draft.set(encounter, name=name, operation_id=operation.id if operation else None)
    listed = {row.character_id: row for row in encounter.foes.filter(character__retired=False)}
    draft.remove(*(row for character_id, row in listed.items() if character_id not in counts))
    for foe in foes:
        if foe.id in listed:
            draft.set(listed[foe.id], count=counts[foe.id])
        else:
            draft.add(EncounterFoe(encounter=encounter, character=foe, count=counts[foe.id]))
    if draft.entry.changes:
        draft.record(EncounterSaved(name=name), *foes, audience=Audience.GM)


def _check_name(campaign: Campaign, encounter: Encounter | None, name: str) -> None:
    others = [each for each in campaign.encounters.all() if each != encounter]
    if any(name_key(each.name) == name_key(name) for each in others):
        raise Refused(_("Another encounter has that name."), "name")
    if len(others) >= MOST_ENCOUNTERS:
        raise Refused(_("A campaign holds at most %(most)d encounters.") % {"most": MOST_ENCOUNTERS})


def delete_encounter(draft: Draft, encounter: Encounter) -> None:
    draft.record(EncounterDeleted(name=encounter.name), audience=Audience.GM)
    draft.remove(encounter)


def start_encounter(draft: Draft, encounter: Encounter, joining: bool = False) -> None:
    """Fresh copies of its foes begin a fight or, when `joining`, arrive late in the one that is running."""
    foes = list(_foes().filter(encounter=encounter))
    if not foes:
        raise Refused(_("%(name)s has no foes left. Edit it first.") % {"name": encounter.name})
    if joining:
        Order.running(draft.campaign)
    copies = npcs.make_copies(draft, [(foe.character, foe.count) for foe in foes])
    if joining:
        draft.record(EncounterJoined(name=encounter.name), audience=Audience.GM)
        join_fight(draft, copies)
    else:
        start_fight(draft, encounter.name, copies)
