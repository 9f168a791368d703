"""SAN tests, taking the loss, and what can be done about it."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.access import acts
from campaigns.forms import LineField, ListField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.percentile.sanity import disorders, relief, shocks
from games.percentile.skills.forms import MODIFIER
from rules.errors import Refused
from rules.percentile.san_loss import Loss, Source
from sheets.access import chosen_characters, in_play, played_character
from sheets.models import Character
from sheets.models.operative import DETAIL_LENGTH


class LossField(LineField):
    def clean(self, value: Any) -> Loss:
        try:
            return Loss.parse(super().clean(value))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


def _source(required: bool) -> forms.Field:
    return forms.TypedChoiceField(
        choices=[(each.value, each.value) for each in Source],
        coerce=Source,
        empty_value=None,
        required=required,
        error_messages={"required": _("Choose a source: violence, helplessness or the unnatural.")},
    )


def _ticked(request: HttpRequest, draft: Draft) -> list[Character]:
    who = one_field(ListField(_("Tick at least one Operative.")), request.POST, "who")
    return chosen_characters(draft.viewer, who)


_ID = LineField(required=False)


class ShockForm(forms.Form):
    loss = LossField()
    source = _source(required=True)
    reason = LineField(200, required=False)
    modifier = MODIFIER


def _shock(request: HttpRequest) -> shocks.Shock:
    """A preset's button sends "SOURCE LOSS" in place of the typed ones."""
    data = request.POST.copy()
    if preset := data.get("preset"):
        data["source"], _space, data["loss"] = preset.partition(" ")
    return shocks.Shock(**cleaned(ShockForm, data))


@acts()
def test_sanity(request: HttpRequest, draft: Draft, character_id: str) -> None:
    shocks.test(draft, in_play(played_character(draft.viewer, character_id)), _shock(request))


@acts(gm=True)
def call_for_sanity(request: HttpRequest, draft: Draft) -> None:
    shocks.call_for(draft, _ticked(request, draft), _shock(request))


@acts()
def take_loss(request: HttpRequest, draft: Draft, character_id: str) -> None:
    bond_id = one_field(_ID, request.POST, "bond")
    shocks.resolve(draft, played_character(draft.viewer, character_id), bond_id)


@acts()
def explain_loss(request: HttpRequest, draft: Draft, character_id: str, loss_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    source = one_field(_source(required=False), request.POST, "source")
    shocks.explain(draft, character, loss_id, source, one_field(_ID, request.POST, "bond"))


@acts()
def hold_together(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    against = one_field(_ID, request.POST, "disorder")
    disorder = get_object_or_404(character.disorders, id=against) if against else None
    disorders.hold_together(draft, character, one_field(_ID, request.POST, "bond"), disorder)


@acts()
def gain_disorder(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    disorders.gain_by_hand(draft, character, one_field(LineField(DETAIL_LENGTH), request.POST, "name"))


@acts()
def act_on_motivation(request: HttpRequest, draft: Draft, character_id: str, motivation_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    relief.act_on(draft, character, get_object_or_404(character.motivations, id=motivation_id))


@acts(gm=True)
def answer_motivation(request: HttpRequest, draft: Draft, character_id: str, motivation_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    motivation = get_object_or_404(character.motivations, id=motivation_id)
    relief.agree(draft, character, motivation, one_field(flag(), request.POST, "agreed"))


@acts(gm=True)
def reward_sanity(request: HttpRequest, draft: Draft) -> None:
    creature_id = one_field(_ID, request.POST, "creature")
    creature = played_character(draft.viewer, creature_id) if creature_id else None
    put_aside = creature and one_field(flag(), request.POST, "nobody")
    who = [] if put_aside else _ticked(request, draft)
    relief.reward(draft, who, one_field(LossField(), request.POST, "loss"), creature)
