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
# Scripts that carry unsent words through a reload have a word for them. Older pages wait for those too.
_CARRIES_WORDS = "#words[data-unsent]"
_UNSENT = "form[hx-post] input[placeholder]:not([value], [hx-post], .number, [inputmode], :placeholder-shown)"
_WHEN_IDLE = f"body:not(:has({_BUSY})):is(:has({_CARRIES_WORDS}), :not(:has({_UNSENT})))"
_FOR_THE_STRANDED = b"event: outdated\ndata:\n\n"  # a page that has yet to fetch what places a part
_RELOADER = '<i id="outdated" hidden data-into="{}" data-src="{}?outdated" data-watch="outdated"></i>'


def is_outdated(request: HttpRequest) -> bool:
    """Whether a browser opens its stream with another release's scripts. The first did not say whose."""
    is_browser = request.headers.get("User-Agent", "").startswith("Mozilla/")
    return is_browser and request.GET.get("assets") != settings.STATIC_URL


def have_it_reload(request: HttpRequest) -> HttpResponse:
    if "outdated" in request.GET:
        return HttpResponse(status=401, headers={"Cache-Control": "no-store"})
    # Two events, since a part that comes together with its stale topic counts as up to date.
    reloader = f"data: {format_html(_RELOADER, _WHEN_IDLE, request.path)}\n\n".encode()
    events = reloader + stale_event("outdated") + _FOR_THE_STRANDED
    return HttpResponse(events, content_type="text/event-stream", headers=UNBUFFERED)
