"""Who may call a campaign's views. A stranger, or a player at a GM's door, gets 404."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.journal.confirming import NeedsConfirming
from campaigns.journal.draft import Draft
from campaigns.journal.writing import write
from campaigns.live.messages import Listener
from campaigns.models import SeatHolder, User, new_id
from campaigns.models.journal import KEY_LENGTH
from campaigns.prepared import prepared
from campaigns.viewer import Viewer
from campaigns.waiting import StaleChange, require_fresh, require_no_spare_dice, time_waited
from rules.dice import AppDice, Dice, DiceNeeded, EnteredDice
from rules.errors import Refused

View = Callable[..., HttpResponse]


def signed_in(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "The sign-in middleware lets nobody else this far."
    return request.user


_HOLDING = "t.user_id = %s AND t.campaign_id = %s"
_read_holding = prepared(SeatHolder, _HOLDING, joined=("campaign", "seat"))
_lock_holding = prepared(SeatHolder, _HOLDING, joined=("campaign", "seat"), lock=True)


def viewer_at(request: HttpRequest, campaign_id: str, gm: bool = False, lock: bool = False) -> Viewer:
    """A route that belongs to one game is not found in a campaign of another."""
    game = request.resolver_match.kwargs.get("game") if request.resolver_match else None
    for holder in (_lock_holding if lock else _read_holding)(signed_in(request).id, campaign_id):
        viewer = Viewer(holder.campaign, holder.seat)
        if not holder.seat.removed and (viewer.is_gm or not gm) and game in (None, holder.campaign.game):
            return viewer
    raise Http404


def request_key(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key", "")[:KEY_LENGTH] or new_id()


def fragments(html: str) -> HttpResponse:
    """A reply to an open page. The header tells it from a proxy's or a Wi-Fi portal's page."""
    return HttpResponse(html, headers={"Fieldsheet-Reply": "fragments", "Cache-Control": "no-store"})


def fragment(template: str, **context: Any) -> HttpResponse:
    return fragments(render_to_string(template, context))


def reads(gm: bool = False) -> Callable[[View], View]:
    """A view `(request, viewer, ...)` that changes nothing."""

    def decorate(view: View) -> View:
        @wraps(view)
        def authorised(request: HttpRequest, campaign_id: str, game: str = "", **path: str) -> HttpResponse:
            response = view(request, viewer_at(request, campaign_id, gm), **path)
            response.headers.setdefault("Cache-Control", "no-store")
            return response

        return require_safe(authorised)

    return decorate


def acts(gm: bool = False, when_archived: bool = False) -> Callable[[Callable[..., None]], View]:
    """A view `(request, draft, ...)` that runs inside the campaign's lock and answers with its entry.

    If it needs real dice that were not sent, nothing is kept and the answer is the keypad.
    """

    def decorate(view: Callable[..., None]) -> View:
        @wraps(view)
        def authorised(request: HttpRequest, campaign_id: str, game: str = "", **path: str) -> HttpResponse:
            def act(draft: Draft) -> None:
                if draft.campaign.archived and not when_archived:
                    raise Refused(_("This campaign is archived, so nothing in it can change."))
                require_fresh(request, draft.campaign)
                draft.made -= time_waited(request)
                draft.corrects = getattr(request, "corrects", None)
                view(request, draft, **path)
                if "dice_typed_ahead" in request.POST:
                    require_no_spare_dice(draft.dice)
                _keep_for_correcting(request, draft)

            try:
                viewer, rendering = write(
                    lambda: viewer_at(request, campaign_id, gm, lock=True),
                    act,
                    request_key(request),
                    lambda viewer: _dice(request, viewer),
                )
            except DiceNeeded as needed:
                response = fragment("keypad.html", needed=needed)
                response["Fieldsheet-Reply"] = "keypad"
                return response
            except NeedsConfirming as asked:
                return fragment("confirm.html", asked=asked, path=request.path, sent=request.POST.lists())
            except StaleChange as stale:
                return HttpResponse(str(stale.milliseconds), headers={"Fieldsheet-Reply": "stale"})
            if rendering is None:
                return fragments("")
            listener = Listener(viewer, request.headers.get("Fieldsheet-Page", ""))
            response = fragments(rendering.reply(listener))
            response["Fieldsheet-Entry"] = rendering.entry.id
            if destination := rendering.entry.then_go:
                response["HX-Redirect"] = destination
            return response

        return require_POST(authorised)

    return decorate


def _keep_for_correcting(request: HttpRequest, draft: Draft) -> None:
    """Only where every die was typed: the app's own cannot be mistyped, and must not be rolled again."""
    if draft.every_die_was_typed and not draft.viewer.is_gm and not draft.next_acts:
        fields = {name: values for name, values in request.POST.lists() if name != "dice"}
        draft.entry.asked_by = {"path": request.path, "fields": fields}


def _dice(request: HttpRequest, viewer: Viewer) -> Dice:
    entered = request.POST.get("dice", "")
    if "dice" not in request.POST and not (viewer.seat and viewer.seat.own_dice):
        return AppDice()
    if not re.fullmatch(r"(\d{1,3}(,\d{1,3}){0,199})?", entered):
        raise Refused(_("Those are not die results."))
    faces = [int(face) for face in entered.split(",") if face]
    return EnteredDice(faces, rest=AppDice() if "roll_rest" in request.POST else None)
