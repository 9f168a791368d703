from typing import Any

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns import operations
from campaigns.access import acts, reads
from campaigns.files import serving
from campaigns.files.uploads import picture_or_pdf, with_uploads
from campaigns.forms import LineField, ListField, TextField, cleaned, edited_value, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.models import Attachment, Campaign, Handout, StoredFile
from campaigns.models.handout import TEXT_LENGTH
from campaigns.viewer import Viewer
from rules.errors import Refused
from screens.case import clues, handouts, news, showing
from screens.case.copies import Copy, Reader
from sheets.access import chosen_characters, played_character
from sheets.models import Character

PASSED_NOTE_LENGTH = 2000


class HandoutForm(forms.Form):
    title = LineField(required=False)
    text = TextField(TEXT_LENGTH)
    clue = LineField(required=False)
    operation = LineField(required=False)


def _handout(draft: Draft, handout_id: str) -> Handout:
    return get_object_or_404(draft.campaign.handouts, id=handout_id)


def _read_files(request: HttpRequest) -> list[StoredFile]:
    uploads = request.FILES.getlist("files")
    handouts.require_few_enough(len(uploads))
    return [picture_or_pdf(upload) for upload in uploads]


def _written(request: HttpRequest, draft: Draft, needs_title: bool) -> dict[str, Any]:
    values = cleaned(HandoutForm, request.POST)
    if needs_title and not values["title"]:
        raise Refused(_("Give it a title."), "title")
    operation = operations.chosen(draft.campaign, values.pop("operation"))
    return values | {"operation_id": operation.id if operation else None}


@with_uploads(_read_files, gm=True)
@acts(gm=True)
def make(request: HttpRequest, draft: Draft, uploaded: list[StoredFile]) -> None:
    handouts.make(draft, uploaded, **_written(request, draft, needs_title=True))


@with_uploads(_read_files, gm=True)
@acts(gm=True)
def change(request: HttpRequest, draft: Draft, handout_id: str, uploaded: list[StoredFile]) -> None:
    handout = _handout(draft, handout_id)
    values = _written(request, draft, needs_title=bool(handout.title))
    values["text"] = edited_value(TextField(TEXT_LENGTH), request.POST, handout.text, "text")
    handouts.change(draft, handout, uploaded, one_field(ListField(), request.POST, "remove"), **values)


@acts(gm=True)
def delete(request: HttpRequest, draft: Draft, handout_id: str) -> None:
    handouts.delete(draft, _handout(draft, handout_id))


@acts(gm=True)
def pass_note(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    text = one_field(TextField(PASSED_NOTE_LENGTH), request.POST, "text").strip()
    if not text:
        raise Refused(_("Write the note first."), "text")
    handouts.pass_note(draft, character, text)


def _who(request: HttpRequest, draft: Draft) -> list[Character] | None:
    """With nobody named, everyone."""
    ids = one_field(ListField(), request.POST, "who")
    characters = chosen_characters(draft.viewer, ids)
    if any(character.is_npc for character in characters):
        raise Refused(_("Handouts are for the players."))
    return characters or None


@acts(gm=True)
def show(request: HttpRequest, draft: Draft, handout_id: str) -> None:
    showing.show(draft, _handout(draft, handout_id), _who(request, draft))


@acts(gm=True)
def take_back(request: HttpRequest, draft: Draft, handout_id: str) -> None:
    showing.take_back(draft, _handout(draft, handout_id), _who(request, draft))


@acts(gm=True)
def set_on_tv(request: HttpRequest, draft: Draft, handout_id: str) -> None:
    act = showing.put_on_tv if one_field(flag(), request.POST, "wanted") else showing.take_off_tv
    act(draft, _handout(draft, handout_id))


@acts(gm=True)
def lift(request: HttpRequest, draft: Draft, handout_id: str, key: str) -> None:
    handout = _handout(draft, handout_id)
    showing.lift(draft, handout, showing.passage_of(handout, key), _who(request, draft))


@acts(gm=True)
def black_out(request: HttpRequest, draft: Draft, handout_id: str, key: str) -> None:
    handout = _handout(draft, handout_id)
    showing.black_out(draft, handout, showing.passage_of(handout, key), _who(request, draft))


@acts(gm=True)
def judge(request: HttpRequest, draft: Draft, handout_id: str) -> None:
    handout, characters = _handout(draft, handout_id), _who(request, draft)
    if characters is None:
        raise Refused(_("Tick those who try."))
    key = one_field(LineField(required=False), request.POST, "passage")
    clues.judge(draft, handout, showing.passage_of(handout, key) if key else None, characters)


def _copy(draft: Draft, character: Character, handout_id: str) -> Copy:
    copy = Copy.of(_handout(draft, handout_id), Reader.playing(character))
    if copy is None:
        raise Http404
    return copy


@acts()
def share(request: HttpRequest, draft: Draft, character_id: str, handout_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    showing.share(draft, _copy(draft, character, handout_id).handout, character)


@acts()
def mark_read(request: HttpRequest, draft: Draft, character_id: str, handout_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    news.mark_read(draft, character, _copy(draft, character, handout_id))


@acts()
def notice_all(request: HttpRequest, draft: Draft, character_id: str) -> None:
    news.notice_all(draft, played_character(draft.viewer, character_id))


@reads()
def attachment(request: HttpRequest, viewer: Viewer, attachment_id: str) -> HttpResponse:
    attachments = Attachment.objects.filter(handout__campaign=viewer.campaign).select_related("handout")
    found = get_object_or_404(attachments, id=attachment_id)
    if (
        not viewer.is_gm
        and not Reader.of(viewer).showings(viewer.campaign).filter(handout=found.handout).exists()
    ):
        raise Http404
    return serving.send(request, found.file_id, str(found.handout))


@login_not_required
@require_safe
def attachment_on_tv(request: HttpRequest, token: str, attachment_id: str) -> HttpResponse:
    on_tv = Reader(tv=True).showings(get_object_or_404(Campaign, display_token=token)).values("handout")
    found = get_object_or_404(Attachment, id=attachment_id, handout__in=on_tv)
    return serving.send(request, found.file_id, str(found.handout))
