from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns import operations
from campaigns.access import acts, fragments, reads
from campaigns.forms import LineField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.models import Operation
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from screens import greeting
from screens.notebook.forms import OPERATION, PreviouslyForm, TitleForm
from screens.notebook.parts import place_asked_for
from sheets import case_notes, notes
from sheets.models import Note
from sheets.views.notes import NoteForm


@reads(gm=True)
def open_case_file(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Turns every part of the panel's case file to an `operation`, a `note`, or what an entry `made`."""
    panel = viewer.campaign.played.panel(viewer, request=request)
    panel.query = place_asked_for(panel)
    query = panel.query.urlencode()
    return fragments("".join(panel.part(name, query=query) for name in panel.filed_parts))


def _chosen(request: HttpRequest, draft: Draft) -> Operation | None:
    return operations.chosen(draft.campaign, one_field(OPERATION, request.POST, "operation"))


@acts(gm=True)
def add_operation(request: HttpRequest, draft: Draft) -> None:
    operations.add(draft, one_field(LineField(), request.POST, "name"))


@acts(gm=True)
def rename_operation(request: HttpRequest, draft: Draft, operation_id: str) -> None:
    operation = get_object_or_404(draft.campaign.operations, id=operation_id)
    operations.rename(draft, operation, one_field(LineField(), request.POST, "name"))


@acts(gm=True)
def discard_operation(request: HttpRequest, draft: Draft, operation_id: str) -> None:
    operations.discard(draft, get_object_or_404(draft.campaign.operations, id=operation_id))


@acts(gm=True)
def play_operation(request: HttpRequest, draft: Draft) -> None:
    operations.play(draft, _chosen(request, draft))


@acts(gm=True)
def file_session(request: HttpRequest, draft: Draft, number: int) -> None:
    if number == draft.campaign.session_number:
        operations.play(draft, _chosen(request, draft))
    else:
        session = get_object_or_404(draft.campaign.ended_sessions, number=_begun(draft, number))
        operations.file_session(draft, session, _chosen(request, draft))


@acts(gm=True)
def add_note(request: HttpRequest, draft: Draft) -> None:
    case_notes.add(draft, cleaned(TitleForm, request.POST)["title"], _chosen(request, draft))


@acts(gm=True)
def change_note(request: HttpRequest, draft: Draft, note_id: str) -> None:
    """The campaign's own notes can be given a title too, and so move whole into an operation."""
    own = case_notes.gms_own(draft.campaign)
    title = cleaned(TitleForm, request.POST)["title"]
    case_notes.change(draft, get_object_or_404(own, id=note_id), title, _chosen(request, draft))


@acts(gm=True)
def save_note(request: HttpRequest, draft: Draft, note_id: str) -> None:
    if Note.objects.filter(id=note_id).exclude(id__in=case_notes.titled(draft.campaign)).exists():
        raise Http404
    case_notes.save_titled(draft, note_id, **cleaned(NoteForm, request.POST))


@acts(gm=True)
def discard_note(request: HttpRequest, draft: Draft, note_id: str) -> None:
    case_notes.discard(draft, get_object_or_404(case_notes.titled(draft.campaign), id=note_id))


@acts()
def save_party_page(request: HttpRequest, draft: Draft) -> None:
    notes.save(draft, case_notes.party_page(draft.campaign), **cleaned(NoteForm, request.POST))


def _begun(draft: Draft, number: int) -> int:
    if not 1 <= number <= draft.campaign.session_number:
        raise Http404
    return number


@acts(gm=True)
def save_previously(request: HttpRequest, draft: Draft, number: int) -> None:
    note = case_notes.previously(draft.campaign, _begun(draft, number))
    notes.save(draft, note, **cleaned(PreviouslyForm, request.POST))


@acts(gm=True)
def tell_previously(request: HttpRequest, draft: Draft, number: int) -> None:
    if one_field(flag(), request.POST, "told"):
        case_notes.tell(draft, _begun(draft, number))
    else:
        case_notes.take_back(draft, _begun(draft, number))


@acts()
def put_recap_away(request: HttpRequest, draft: Draft, number: int) -> None:
    greeting.put_away(draft, _begun(draft, number))
    if one_field(flag(), request.POST, "read"):
        draft.then_go(f"{path_to('recap', draft.campaign.id)}?session={number}")
