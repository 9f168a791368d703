from django import forms
from django.db.models import Q
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.access import acts
from campaigns.forms import TextField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.models import Audience
from sheets import notes
from sheets.access import played_character
from sheets.models import NoteCopy
from sheets.models.note import NOTE_LENGTH


class NoteForm(forms.Form):
    text = TextField(NOTE_LENGTH)
    base = TextField(NOTE_LENGTH)


@acts()
def save(request: HttpRequest, draft: Draft, character_id: str) -> None:
    note = notes.note_of(draft.campaign, played_character(draft.viewer, character_id), Audience.OWNER)
    notes.save(draft, note, **cleaned(NoteForm, request.POST))


@acts(gm=True)
def save_gm_note(request: HttpRequest, draft: Draft, character_id: str = "") -> None:
    character = played_character(draft.viewer, character_id) if character_id else None
    notes.save(
        draft, notes.note_of(draft.campaign, character, Audience.GM), **cleaned(NoteForm, request.POST)
    )


@acts()
def settle_copy(request: HttpRequest, draft: Draft, copy_id: str) -> None:
    copies = NoteCopy.objects.filter(note__campaign=draft.campaign)
    if not draft.viewer.is_gm:
        own = Q(note__audience=Audience.OWNER, note__character__seat=draft.seat)
        copies = copies.filter(own | Q(note__audience=Audience.PUBLIC, note__session=None))
    notes.settle_copy(draft, get_object_or_404(copies, id=copy_id), one_field(flag(), request.POST, "keep"))
