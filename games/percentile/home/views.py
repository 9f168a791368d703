"""Home scenes, and the passing of days."""

from django import forms
from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, NumberField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.percentile.home import days, pursuits, scenes, stories
from rules.percentile.home import Pursuit
from rules.percentile.skills import HIGHEST_RATING
from sheets.access import in_play, played_character
from sheets.models.skill import KEY_LENGTH

STORY_LENGTH = 500


class PursuitForm(forms.Form):
    pursuit = forms.TypedChoiceField(choices=[(each.value, each.value) for each in Pursuit], coerce=Pursuit)
    bond = LineField(required=False)
    story = LineField(STORY_LENGTH, required=False)
    name = LineField(required=False)
    uses = LineField(KEY_LENGTH, required=False)
    therapist = NumberField(1, HIGHEST_RATING, required=False)
    disbelieved = flag()
    disorder = LineField(required=False)
    first = LineField(KEY_LENGTH, required=False)
    second = LineField(KEY_LENGTH, required=False)
    tome = LineField(required=False)


@acts(gm=True)
def open_scenes(request: HttpRequest, draft: Draft) -> None:
    scenes.open_scenes(draft, one_field(flag(), request.POST, "end_fight"))


@acts(gm=True)
def close_scenes(request: HttpRequest, draft: Draft) -> None:
    scenes.close_scenes(draft)


@acts(gm=True)
def allow_another(request: HttpRequest, draft: Draft, character_id: str) -> None:
    scenes.allow_another(draft, in_play(played_character(draft.viewer, character_id)))


@acts()
def pursue(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    pursuits.play(draft, character, pursuits.Choice(**cleaned(PursuitForm, request.POST)))


@acts()
def tell_story(request: HttpRequest, draft: Draft, character_id: str, entry_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    stories.tell(draft, character, entry_id, one_field(LineField(STORY_LENGTH), request.POST, "story"))


@acts(gm=True)
def pass_days(request: HttpRequest, draft: Draft) -> None:
    days.pass_days(draft, one_field(NumberField(1, days.MOST_DAYS), request.POST, "days"))
