"""Making NPCs and preparing encounters."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns import operations
from campaigns.access import acts
from campaigns.forms import LineField, ListField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.percentile.foes import encounters, npcs
from games.percentile.foes.forms import DisguiseForm, TypedForm, counts_in
from games.percentile.foes.typed import read_typed
from rolls.turns.foes import disguise
from sheets.access import played_character
from sheets.models import Character, Encounter


def _original(draft: Draft, character_id: str) -> Character:
    return get_object_or_404(npcs.originals(draft.campaign), id=character_id)


def _encounter(draft: Draft, encounter_id: str) -> Encounter:
    return get_object_or_404(draft.campaign.encounters, id=encounter_id)


@acts(gm=True)
def make_npc(request: HttpRequest, draft: Draft) -> None:
    foes = read_typed(**cleaned(TypedForm, request.POST))
    npcs.make(draft, [foe.character for foe in foes], one_field(flag(), request.POST, "present"))


@acts(gm=True)
def disguise_npc(request: HttpRequest, draft: Draft, character_id: str) -> None:
    disguise(draft, _original(draft, character_id), **cleaned(DisguiseForm, request.POST))


@acts(gm=True)
def copy_npc(request: HttpRequest, draft: Draft, character_id: str) -> None:
    npcs.copy(draft, played_character(draft.viewer, character_id))


@acts(gm=True)
def bring_on_copy(request: HttpRequest, draft: Draft, character_id: str) -> None:
    npcs.bring_on_copy(draft, _original(draft, character_id))


@acts(gm=True)
def keep_npc(request: HttpRequest, draft: Draft, character_id: str) -> None:
    npcs.keep(draft, played_character(draft.viewer, character_id))


@acts(gm=True)
def delete_npc(request: HttpRequest, draft: Draft, character_id: str) -> None:
    npcs.delete(draft, played_character(draft.viewer, character_id))


@acts(gm=True)
def delete_leftovers(request: HttpRequest, draft: Draft) -> None:
    npcs.delete_leftovers(draft)


@acts(gm=True)
def bring_npcs_over(request: HttpRequest, draft: Draft) -> None:
    tables = npcs.other_tables(request.user, draft.campaign)
    source = get_object_or_404(tables, campaign=one_field(LineField(), request.POST, "source"))
    npcs.bring_over(draft, source, one_field(ListField(_("Tick at least one NPC.")), request.POST, "who"))


@acts(gm=True)
def save_encounter(request: HttpRequest, draft: Draft, encounter_id: str = "") -> None:
    encounter = _encounter(draft, encounter_id) if encounter_id else None
    name = one_field(LineField(), request.POST, "name")
    operation = operations.chosen(
        draft.campaign, one_field(LineField(required=False), request.POST, "operation")
    )
    encounters.save_encounter(draft, encounter, name, counts_in(request.POST), operation)


@acts(gm=True)
def delete_encounter(request: HttpRequest, draft: Draft, encounter_id: str) -> None:
    encounters.delete_encounter(draft, _encounter(draft, encounter_id))


@acts(gm=True)
def start_encounter(request: HttpRequest, draft: Draft, encounter_id: str) -> None:
    joining = one_field(flag(), request.POST, "joining")
    encounters.start_encounter(draft, _encounter(draft, encounter_id), joining)
