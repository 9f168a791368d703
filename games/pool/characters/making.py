"""A new pool character, and changes to its competences."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.access import acts, reads
from campaigns.forms import LineField, ListField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.pool.characters import characters
from games.pool.screen import PoolScreen


class NewCharacter(PoolScreen):
    name = "new-character"
    template = "pool/new_character.html"


class CharacterForm(forms.Form):
    name = LineField()
    concept = LineField(required=False)
    competences = ListField()


@reads()
def new_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return NewCharacter(viewer, request=request).respond()


@acts()
def make_character(request: HttpRequest, draft: Draft) -> None:
    character = characters.make(draft, **cleaned(CharacterForm, request.POST))
    draft.then_go(reverse("sheet", args=[draft.campaign.id, character.id]))


@acts()
def set_competence(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = characters.played_pool_character(draft.viewer, character_id)
    skill, competent = one_field(LineField(), request.POST, "skill"), one_field(flag(), request.POST)
    characters.set_competence(draft, character, skill, competent)
