"""A page that was left open through an upgrade reloads, or it would show new markup in its old styles.

It is told in terms that the scripts of every release understand: a part that answers 401 reloads its page.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html

from campaigns.live.hub import UNBUFFERED
from campaigns.live.messages import stale_event

# Not under a dialog, nor while somebody is writing. The page asks again and again, until there is room.
_BUSY = "dialog[open], :is(textarea, input:not([type]), [type=text]):focus"
# The first release's scripts carry no unsent words through a reload, so its pages wait for those too.
_UNSENT = "form[hx-post] input[placeholder]:not([value], [hx-post], .number, [inputmode], :placeholder-shown)"
_RELOADER = '<i id="outdated" hidden data-into="{}" data-src="{}?outdated" data-watch="outdated"></i>'


def is_outdated(request: HttpRequest) -> bool:
    """Whether a browser opens its stream with another release's scripts. The first did not say whose."""
    is_browser = request.headers.get("User-Agent", "").startswith("Mozilla/")
    return is_browser and request.GET.get("assets") != settings.STATIC_URL


def have_it_reload(request: HttpRequest) -> HttpResponse:
    if "outdated" in request.GET:
        return HttpResponse(status=401, headers={"Cache-Control": "no-store"})
    busy = _BUSY if "assets" in request.GET else f"{_BUSY}, {_UNSENT}"
    when_idle = f"body:not(:has({busy}))"
    # Two events, since a part that comes together with its stale topic counts as up to date.
    reloader = f"data: {format_html(_RELOADER, when_idle, request.path)}\n\n".encode()
    return HttpResponse(
        reloader + stale_event("outdated"), content_type="text/event-stream", headers=UNBUFFERED
    )
