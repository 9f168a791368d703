"""Edits to an Operative's stats, skills, boxes and training."""

from django import forms
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.forms import LineField, NumberField, TextField, cleaned, edited_value, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.models import Audience
from games.percentile.operatives import editing
from games.percentile.skills import marks, ratings
from rules.errors import Refused
from rules.percentile import stats
from rules.percentile.sanity import BOXES
from rules.percentile.skills import HIGHEST_RATING
from sheets import characters
from sheets.access import played_character
from sheets.models import Character, Rating
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH
from sheets.models.skill import KEY_LENGTH

HIGHEST_OPERATIVE_STAT = 30
DETAILS = ("employer", "nationality", "sex", "age", "education")
CONDITIONS = ("stunned", "exhausted", "insane", "first_aid_tried")
TRAITS = ("huge", "unharmable")
_FIELDS: dict[str, forms.Field] = {
    "breaking_point": NumberField(0, HIGHEST_RATING),
    "description": TextField(TEXT_LENGTH),
    "wounds": TextField(TEXT_LENGTH),
    "violence": NumberField(0, BOXES),
    "helplessness": NumberField(0, BOXES),
    **dict.fromkeys(CONDITIONS + TRAITS, flag()),
    "san_loss": LineField(required=False),
} | {name: LineField(DETAIL_LENGTH, required=False) for name in DETAILS}


class NewSkillForm(forms.Form):
    family = LineField(required=False)
    name = LineField()
    value = NumberField(0, HIGHEST_RATING, default=0)


class TrainingForm(forms.Form):
    name = LineField()
    uses = LineField(KEY_LENGTH, required=False)


def _rating(draft: Draft, character_id: str, rating_id: str) -> tuple[Character, Rating]:
    character = played_character(draft.viewer, character_id)
    return character, get_object_or_404(character.ratings, id=rating_id)


@acts()
def set_stat(request: HttpRequest, draft: Draft, character_id: str, name: str) -> None:
    character = played_character(draft.viewer, character_id)
    if name not in stats.STATS:
        raise Http404
    field = NumberField(0, stats.HIGHEST if character.is_npc else HIGHEST_OPERATIVE_STAT)
    editing.set_stat(draft, character, name, one_field(field, request.POST))


@acts()
def set_feature(request: HttpRequest, draft: Draft, character_id: str, name: str) -> None:
    character = played_character(draft.viewer, character_id)
    stat = get_object_or_404(character.stats, name=name)
    characters.edit(
        draft, character, stat, feature=one_field(LineField(DETAIL_LENGTH, required=False), request.POST)
    )


@acts()
def set_detail(request: HttpRequest, draft: Draft, character_id: str, field: str) -> None:
    character = played_character(draft.viewer, character_id)
    if field not in _FIELDS:
        raise Http404
    if field == "breaking_point" and not draft.viewer.may_see(Audience.SANITY, character.id):
        raise Refused(_("In this campaign only the Administrator changes the Breaking Point."))
    value = edited_value(_FIELDS[field], request.POST, getattr(character.operative, field))
    characters.edit(draft, character, character.operative, **{field: value})


@acts()
def set_rating(request: HttpRequest, draft: Draft, character_id: str, rating_id: str) -> None:
    character, rating = _rating(draft, character_id, rating_id)
    ratings.set_rating(draft, character, rating, one_field(NumberField(0, HIGHEST_RATING), request.POST))


@acts()
def set_mark(request: HttpRequest, draft: Draft, character_id: str, rating_id: str) -> None:
    marks.set_by_hand(
        draft, *_rating(draft, character_id, rating_id), one_field(flag(), request.POST, "marked")
    )


@acts()
def add_skill(request: HttpRequest, draft: Draft, character_id: str) -> None:
    ratings.add_skill(
        draft, played_character(draft.viewer, character_id), **cleaned(NewSkillForm, request.POST)
    )


@acts()
def rename_skill(request: HttpRequest, draft: Draft, character_id: str, rating_id: str) -> None:
    ratings.rename_skill(
        draft, *_rating(draft, character_id, rating_id), one_field(LineField(), request.POST)
    )


@acts()
def remove_skill(request: HttpRequest, draft: Draft, character_id: str, rating_id: str) -> None:
    ratings.remove_skill(draft, *_rating(draft, character_id, rating_id))


@acts()
def add_training(request: HttpRequest, draft: Draft, character_id: str) -> None:
    ratings.add_training(
        draft, played_character(draft.viewer, character_id), **cleaned(TrainingForm, request.POST)
    )


@acts()
def remove_training(request: HttpRequest, draft: Draft, character_id: str, training_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    characters.remove_row(draft, character, get_object_or_404(character.trainings, id=training_id))
