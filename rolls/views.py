"""What both games roll alike: loose dice, answers to calls, and revealing."""

from django import forms
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.access import acts
from campaigns.forms import LineField, cleaned, flag
from campaigns.journal.draft import Draft
from rolls import calls, loose, secrecy
from sheets.access import in_play, played_character


class LooseForm(forms.Form):
    expression = LineField()
    secret = flag()


@acts()
def roll_loose(request: HttpRequest, draft: Draft, character_id: str = "") -> None:
    character = played_character(draft.viewer, character_id) if character_id else None
    given = cleaned(LooseForm, request.POST)
    loose.roll(draft, character, given["expression"], given["secret"])


@acts()
def answer(request: HttpRequest, draft: Draft, character_id: str, ask_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    calls.answer(draft, get_object_or_404(character.asks, id=ask_id), request.POST)


@acts(gm=True)
def close_call(request: HttpRequest, draft: Draft, entry_id: str) -> None:
    entry = get_object_or_404(draft.viewer.entries(), id=entry_id)
    if not isinstance(entry.fact, calls.Call):
        raise Http404
    calls.close(draft, entry)


@acts(gm=True)
def reveal(request: HttpRequest, draft: Draft, entry_id: str) -> None:
    secrecy.reveal(draft, get_object_or_404(draft.viewer.entries(), id=entry_id))
