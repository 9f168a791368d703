"""Claiming, handing over and retiring characters, and what both games edit alike."""

from django.forms import ChoiceField
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns import seats
from campaigns.access import acts
from campaigns.forms import LineField, NumberField, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.paths import path_to
from rules.errors import Refused
from sheets import characters, resources
from sheets.access import played_character
from sheets.models.character import HIGHEST_RESOURCE, Colour

AMOUNT = NumberField(-HIGHEST_RESOURCE, HIGHEST_RESOURCE)


@acts()
def claim(request: HttpRequest, draft: Draft, character_id: str) -> None:
    if draft.viewer.is_gm:
        raise Http404
    character = characters.claim(draft, character_id)
    draft.then_go(path_to("sheet", draft.campaign.id, character.id))


@acts(gm=True)
def hand_over(request: HttpRequest, draft: Draft, character_id: str) -> None:
    seat_id = one_field(LineField(required=False), request.POST, "seat")
    seat = get_object_or_404(seats.seated(draft.campaign), id=seat_id) if seat_id else None
    characters.hand_over(draft, played_character(draft.viewer, character_id), seat)


@acts()
def retire(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    characters.set_retired(draft, character, one_field(flag(), request.POST, "retired"))


@acts()
def rename(request: HttpRequest, draft: Draft, character_id: str, field: str) -> None:
    character = played_character(draft.viewer, character_id)
    value = one_field(LineField(required=field == "name"), request.POST)
    characters.edit(draft, character, character, **{field: value})


@acts()
def set_colour(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    colour = one_field(ChoiceField(choices=Colour.choices, required=False), request.POST)
    characters.edit(draft, character, character, colour=colour)


def signed_amount(request: HttpRequest) -> int:
    """A stepper sends its own signed `step`; a typed `value` takes its sign from the button pressed."""
    if "step" in request.POST:
        return one_field(AMOUNT, request.POST, "step")
    amount = one_field(AMOUNT, request.POST)
    how = request.POST.get("how")
    if not how and amount > 0 and "+" not in request.POST["value"]:
        words = _("Lose %(amount)s or gain %(amount)s? Choose a button, or type a sign.")
        raise Refused(words % {"amount": amount}, "value")
    if how == "lose":
        return -abs(amount)
    return abs(amount) if how == "gain" else amount


@acts()
def change_resource(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    name = one_field(LineField(), request.POST, "resource")
    if request.POST.get("how") == "set":
        resources.set_current(
            draft, character, name, one_field(NumberField(0, HIGHEST_RESOURCE), request.POST)
        )
    else:
        resources.change(draft, [character], name, signed_amount(request))


@acts(gm=True)
def set_maximum(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    name = one_field(LineField(), request.POST, "resource")
    resources.set_own_maximum(
        draft, character, name, one_field(NumberField(0, HIGHEST_RESOURCE), request.POST)
    )
