from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import acts, fragment, reads
from campaigns.forms import LineField, one_field
from campaigns.journal import feed
from campaigns.journal.draft import Draft
from campaigns.journal.undo import undo as undo_entry
from campaigns.live import hub
from campaigns.live.messages import Listener
from campaigns.viewer import Viewer


def _asked(request: HttpRequest, name: str) -> str:
    return one_field(LineField(required=False), request.GET, name)


@acts()
def undo(request: HttpRequest, draft: Draft, entry_id: str) -> None:
    undo_entry(draft, get_object_or_404(draft.viewer.entries(), id=entry_id))


@reads()
def older(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    before, subject_id = _asked(request, "before"), _asked(request, "about")
    if subject_id and not viewer.plays(subject_id):
        raise Http404
    page = feed.page(viewer, before, subject_id)
    return fragment("journal/feed.html#older", viewer=viewer, page=page, before=before, about=subject_id)


def open_stream(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.owned  # noqa: B018  (read now: the stream outlives this request)
    return hub.stream(request, Listener(viewer, _asked(request, "page")), _asked(request, "cursor"))


stream = reads()(open_stream)
