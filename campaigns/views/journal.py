from copy import copy

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import acts, fragment, reads, request_key, viewer_at
from campaigns.forms import LineField, one_field
from campaigns.journal import feed
from campaigns.journal.correcting import require_same_aim, take_dice_back
from campaigns.journal.draft import Draft
from campaigns.journal.undo import undo as undo_entry
from campaigns.journal.writing import one_writer, write
from campaigns.live import hub, outdated
from campaigns.live.messages import Listener
from campaigns.models import Entry
from campaigns.models.journal import KEY_LENGTH
from campaigns.viewer import Viewer
from rules.dice import AppDice
from rules.errors import Refused


def _asked(request: HttpRequest, name: str) -> str:
    return one_field(LineField(required=False), request.GET, name)


@acts()
def undo(request: HttpRequest, draft: Draft, entry_id: str) -> None:
    undo_entry(draft, get_object_or_404(draft.viewer.entries(), id=entry_id), "confirmed" in request.POST)


@require_POST
def correct_dice(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    """Two entries in one transaction, so that a keypad which is closed again has changed nothing."""
    viewer = viewer_at(request, campaign_id)
    entry = get_object_or_404(viewer.entries().exclude(asked_by=None), id=entry_id, seat=viewer.seat)
    if "roll_rest" in request.POST and not request.POST.get("dice"):
        raise Refused(_("Type the dice as they fell."))
    with one_writer(), transaction.atomic():
        write(
            lambda: viewer_at(request, campaign_id, lock=True),
            lambda draft: take_dice_back(draft, draft.viewer.entries().get(id=entry_id)),
            f"undo {request_key(request)}"[:KEY_LENGTH],
            lambda viewer: AppDice(),
        )
        response = _ask_again(request, entry)
        if corrected := response.get("Fieldsheet-Entry"):
            require_same_aim(entry, Entry.objects.get(id=corrected))
        else:
            transaction.set_rollback(True)
    return response


def _ask_again(request: HttpRequest, entry: Entry) -> HttpResponse:
    assert entry.asked_by
    again, fields = copy(request), QueryDict(mutable=True)
    for name, values in entry.asked_by["fields"].items():
        fields.setlist(name, values)
    fields["dice"] = request.POST.get("dice", "")
    if "roll_rest" in request.POST:
        fields["roll_rest"] = "on"
    again.POST, again.path = fields, entry.asked_by["path"]  # type: ignore[assignment]
    again.corrects = entry  # type: ignore[attr-defined]
    match = again.resolver_match = resolve(again.path)
    return match.func(again, **match.kwargs)


@reads()
def older(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    before, subject_id = _asked(request, "before"), _asked(request, "about")
    if subject_id and not viewer.plays(subject_id):
        raise Http404
    page = feed.page(viewer, before, subject_id)
    return fragment("journal/feed.html#older", viewer=viewer, page=page, before=before, about=subject_id)


def open_stream(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if outdated.is_outdated(request):
        return outdated.have_it_reload(request)
    viewer.owned  # noqa: B018  (read now: the stream outlives this request)
    return hub.stream(request, Listener(viewer, _asked(request, "page")), _asked(request, "cursor"))


stream = reads()(open_stream)
