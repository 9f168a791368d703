"""The live pages of a campaign, whole or one part at a time."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import reads
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from campaigns.views.journal import open_stream
from screens.display import Display
from screens.lobby import Lobby
from screens.sheet import Sheet
from sheets.access import living, party, played_character
from sheets.views import portraits


@reads()
def campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Sends each person to their own screen."""
    if viewer.is_gm:
        return redirect("panel", viewer.campaign.id)
    own = living(viewer, party(viewer))[:2] or party(viewer)[:2]
    if len(own) == 1:
        return redirect("sheet", viewer.campaign.id, own[0].id)
    return redirect("lobby", viewer.campaign.id)


@reads()
def lobby(request: HttpRequest, viewer: Viewer, part: str = "") -> HttpResponse:
    return Lobby(viewer, request=request).show(part)


def _sheet(request: HttpRequest, viewer: Viewer, character_id: str) -> Sheet:
    screen = viewer.campaign.played.sheet(viewer, character_id, request)
    screen.character = played_character(viewer, character_id)
    return screen


@reads()
def sheet(request: HttpRequest, viewer: Viewer, character_id: str, part: str = "") -> HttpResponse:
    return _sheet(request, viewer, character_id).show(part)


@reads()
def edit(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    screen = _sheet(request, viewer, character_id)
    return screen.respond(screen.edit_template)


@reads(gm=True)
def panel(request: HttpRequest, viewer: Viewer, part: str = "") -> HttpResponse:
    return viewer.campaign.played.panel(viewer, request=request).show(part)


@reads()
def recap(request: HttpRequest, viewer: Viewer, part: str = "") -> HttpResponse:
    return viewer.campaign.played.recap(viewer, request=request).show(part)


def _television(token: str) -> Viewer:
    return Viewer(get_object_or_404(Campaign, display_token=token), None)


@login_not_required
@require_safe
@never_cache
def display(request: HttpRequest, token: str, part: str = "") -> HttpResponse:
    return Display(_television(token), request=request).show(part)


@login_not_required
@require_safe
def display_stream(request: HttpRequest, token: str) -> HttpResponse:
    return open_stream(request, _television(token))


@login_not_required
@require_safe
def display_portrait(request: HttpRequest, token: str, file_id: str) -> HttpResponse:
    return portraits.send(request, _television(token), file_id)
