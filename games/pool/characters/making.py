"""A new pool character, and changes to its competences."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import acts, reads
from campaigns.forms import LineField, ListField, cleaned, flag
from campaigns.journal.draft import Draft
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from games.pool.characters import characters
from games.pool.screen import PoolScreen
from sheets.access import played_character


class NewCharacter(PoolScreen):
    name = "new-character"
    template = "pool/new_character.html"

    @property
    def chosen_so_far(self) -> str:
        """The script fills in how many are ticked."""
        return _("%(ticked)s of %(wanted)d chosen") % {
            "ticked": "{ticked}",
            "wanted": self.universe.competences,
        }


class CharacterForm(forms.Form):
    name = LineField()
    concept = LineField(required=False)
    competences = ListField()


class CompetenceForm(forms.Form):
    skill = LineField()
    value = flag()


@reads()
def new_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return NewCharacter(viewer, request=request).respond()


@acts()
def make_character(request: HttpRequest, draft: Draft) -> None:
    character = characters.make(draft, **cleaned(CharacterForm, request.POST))
    draft.then_go(path_to("sheet", draft.campaign.id, character.id))


@acts()
def set_competence(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    given = cleaned(CompetenceForm, request.POST)
    characters.set_competence(draft, character, given["skill"], competent=given["value"])
