"""The page to take home: as a file, and as the copy that a browser keeps on HTTPS."""

from datetime import tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotFound
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import reads, viewer_at
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from screens.away import take_home
from screens.transfer.downloads import download
from sheets.access import played_character
from sheets.models import Character


def _party_member(viewer: Viewer, character_id: str) -> Character:
    character = played_character(viewer, character_id)
    if character.is_npc:
        raise Http404
    return character


@reads()
def file(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    character = _party_member(viewer, character_id)
    content = take_home.page(viewer, character, zone=_zone(request)).encode()
    return download(content, character.name, ".html", "text/html; charset=utf-8")


@require_safe
@never_cache
def kept_copy(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    """Its header tells our answers from those of a tunnel whose laptop is shut, which may be a 404 too."""
    try:
        viewer = viewer_at(request, campaign_id)
        character = _party_member(viewer, character_id)
    except Http404:
        return HttpResponseNotFound(headers={"Fieldsheet-Reply": "gone"})
    headers = {"Fieldsheet-Reply": "copy", "Content-Security-Policy": take_home.POLICY}
    if request.method == "HEAD":
        return HttpResponse(headers=headers)
    live_path = path_to("sheet", campaign_id, character_id)
    return HttpResponse(take_home.page(viewer, character, live_path, _zone(request)), headers=headers)


def _zone(request: HttpRequest) -> tzinfo | None:
    try:
        return ZoneInfo(request.GET.get("zone", ""))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


@login_not_required
@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, since it must keep one address, at the root, from release to release."""
    script = (settings.BASE_DIR / "static/js/service-worker.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
