"""A phone's way to a seat: the code, a name, or the GM's approval."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import accounts, devices, invitations, seats, throttle
from campaigns.access import fragments, signed_in
from campaigns.browsers import browser_key
from campaigns.forms import LineField, one_field
from campaigns.models import Invitation, Role, User
from campaigns.views.errors import SENT_TWICE, explain, form_page
from rules.errors import Refused

# A whole club can come from one address.
_ARRIVALS_AN_ADDRESS = 200


def _invitation(request: HttpRequest, code: str) -> Invitation:
    user = request.user if isinstance(request.user, User) else None
    return invitations.find(code, user, throttle.client_address(request))


def _user_for(request: HttpRequest, name: str) -> User:
    throttle.count_attempt(f"arrival from {throttle.client_address(request)}", _ARRIVALS_AN_ADDRESS)
    if not isinstance(request.user, User):
        devices.sign_in(request, accounts.guest(name, browser_key(request)))
    return signed_in(request)


@login_not_required
@never_cache
def enter_code(request: HttpRequest) -> HttpResponse:
    def submit() -> HttpResponse:
        return redirect("join", _invitation(request, request.POST.get("code", "")).link_code)

    return form_page(request, "joining/code.html", submit)


@login_not_required
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    try:
        invitation = _invitation(request, code)
    except Refused as refusal:
        return render(request, "joining/code.html", {"refusal": refusal}, status=404)
    campaign = invitation.campaign
    if isinstance(request.user, User):
        if seats.holds_seat(request.user, campaign.id):
            return redirect("campaign", campaign.id)
        if SENT_TWICE in request.GET and seats.waiting_rejoin(request.user, campaign.id):
            return redirect("rejoining", campaign.id)
    players = seats.seated(campaign).filter(role=Role.PLAYER)

    def submit() -> HttpResponse:
        if seat_id := one_field(LineField(required=False), request.POST, "seat"):
            seat = get_object_or_404(players, id=seat_id)
            seats.ask_to_rejoin(seat, _user_for(request, seat.name))
            return redirect("rejoining", campaign.id)
        name = one_field(LineField(), request.POST, "name")
        seats.join(invitation, _user_for(request, name), name)
        return redirect("campaign", campaign.id)

    return form_page(request, "joining/join.html", submit, invitation=invitation, players=players)


@require_safe
@never_cache
def rejoining(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Shows the digits, and is asked again every second until the GM has answered."""
    user = signed_in(request)
    rejoin = seats.waiting_rejoin(user, campaign_id)
    if "HX-Request" in request.headers:
        response = fragments("")
        if rejoin is None:
            response["HX-Redirect"] = reverse("rejoining", args=[campaign_id])
        return response
    if rejoin:
        return render(request, "joining/waiting.html", {"rejoin": rejoin})
    if seats.holds_seat(user, campaign_id):
        return redirect("campaign", campaign_id)
    message = _("That request was turned down or ran out. Scan the code to ask again.")
    return explain(request, 404, _("Not let in"), message)
