"""The GM's say over seats and the invitation, and each seat's choice of dice."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns import devices, seats
from campaigns.access import acts
from campaigns.forms import LineField, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.models import Role


@acts(gm=True)
def rename(request: HttpRequest, draft: Draft, seat_id: str) -> None:
    seat = get_object_or_404(seats.seated(draft.campaign), id=seat_id)
    seats.rename_seat(draft, seat, one_field(LineField(), request.POST, "name"))


@acts(gm=True, when_archived=True)
def remove(request: HttpRequest, draft: Draft, seat_id: str) -> None:
    seats.remove_seat(draft, get_object_or_404(seats.seated(draft.campaign), id=seat_id))


@acts(gm=True, when_archived=True)
def sign_out_device(request: HttpRequest, draft: Draft, seat_id: str) -> None:
    seat = get_object_or_404(seats.seated(draft.campaign), id=seat_id, role=Role.PLAYER)
    if device := devices.tagged(devices.on_seat(seat), request.POST.get("device", "")):
        devices.shut_out(draft, seat, device)


@acts(gm=True, when_archived=True)
def answer_rejoin(request: HttpRequest, draft: Draft, rejoin_id: str) -> None:
    rejoin = get_object_or_404(seats.waiting_rejoins(), id=rejoin_id, seat__campaign=draft.campaign)
    keep_others = one_field(flag(), request.POST, "keep")
    if keep_others or one_field(flag(), request.POST, "approve"):
        seats.approve_rejoin(draft, rejoin, keep_others)
    else:
        seats.turn_away(draft, rejoin)


@acts(gm=True, when_archived=True)
def change_invitation(request: HttpRequest, draft: Draft) -> None:
    seats.change_invitation(draft, one_field(flag(), request.POST, "revoke"))


@acts()
def choose_dice(request: HttpRequest, draft: Draft) -> None:
    seats.choose_dice(draft, one_field(flag(), request.POST, "own"))
