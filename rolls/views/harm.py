"""Sanity, attacks, wounds and recovery."""

from django import forms
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.access import acts
from campaigns.forms import LineField, ListField, NumberField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from campaigns.models import Entry, Game
from rolls.percentile import attacks, recovery, sanity, wounds
from rolls.views.percentile import MODIFIER
from rules.errors import Refused
from rules.percentile.damage import Hit
from rules.percentile.san_loss import Loss, Source
from rules.percentile.stats import HIGHEST
from sheets.access import chosen_characters, in_play, played_operative, require_game
from sheets.models import Character


class ShockForm(forms.Form):
    loss = LineField()
    source = forms.TypedChoiceField(choices=[(each.value, each.value) for each in Source], coerce=Source)
    reason = LineField(200, required=False)
    modifier = MODIFIER


class AttackForm(forms.Form):
    modifier = MODIFIER
    burst = flag()
    secret = flag()


def _operative(draft: Draft, character_id: str) -> Character:
    return in_play(played_operative(draft.viewer, character_id))


def _shock(request: HttpRequest) -> sanity.Shock:
    """A preset's button sends "SOURCE LOSS" in place of the typed ones."""
    data = request.POST.copy()
    if preset := data.get("preset"):
        data["source"], _, data["loss"] = preset.partition(" ")
    given = cleaned(ShockForm, data)
    try:
        given["loss"] = Loss.parse(given["loss"])
    except Refused as refusal:
        raise Refused(str(refusal), "loss") from None
    return sanity.Shock(**given)


@acts()
def test_sanity(request: HttpRequest, draft: Draft, character_id: str) -> None:
    sanity.test(draft, _operative(draft, character_id), _shock(request))


@acts(gm=True)
def call_for_sanity(request: HttpRequest, draft: Draft) -> None:
    require_game(draft.viewer, Game.PERCENTILE)
    who = one_field(ListField("Tick at least one Operative."), request.POST, "who")
    sanity.call_for(draft, chosen_characters(draft.viewer, who), _shock(request))


@acts()
def take_loss(request: HttpRequest, draft: Draft, character_id: str) -> None:
    bond_id = one_field(LineField(required=False), request.POST, "bond")
    sanity.resolve(draft, played_operative(draft.viewer, character_id), bond_id)


@acts()
def attack(request: HttpRequest, draft: Draft, character_id: str, weapon_id: str) -> None:
    character = _operative(draft, character_id)
    attacks.attack(
        draft,
        character,
        get_object_or_404(character.weapons, id=weapon_id),
        **cleaned(AttackForm, request.POST),
    )


@acts()
def roll_damage(request: HttpRequest, draft: Draft, character_id: str, entry_id: str) -> None:
    character = _operative(draft, character_id)
    made = draft.viewer.entries().filter(kind="attack", subjects__subject=character.id)
    attacks.roll_damage(draft, character, get_object_or_404(made, id=entry_id))


def _damage(draft: Draft, entry_id: str) -> Entry:
    return get_object_or_404(draft.viewer.entries(), id=entry_id, kind="damage")


@acts(gm=True)
def apply_damage(request: HttpRequest, draft: Draft, character_id: str, entry_id: str) -> None:
    wounds.apply_damage(draft, _operative(draft, character_id), _damage(draft, entry_id))


@acts(gm=True)
def put_damage_aside(request: HttpRequest, draft: Draft) -> None:
    wounds.put_aside(draft)


@acts()
def take_hit(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = _operative(draft, character_id)
    hit = Hit(abs(one_field(NumberField(-HIGHEST, HIGHEST), request.POST)))
    wounds.wound(
        draft, character, hit, one_field(NumberField(0, HIGHEST, default=0), request.POST, "piercing")
    )


@acts()
def first_aid(request: HttpRequest, draft: Draft, character_id: str) -> None:
    healer = _operative(draft, character_id)
    patient = get_object_or_404(
        recovery.patients(draft.viewer), id=one_field(LineField(), request.POST, "patient")
    )
    recovery.first_aid(draft, healer, patient, one_field(MODIFIER, request.POST, "modifier"))


@acts()
def rest(request: HttpRequest, draft: Draft, character_id: str) -> None:
    recovery.rest(draft, _operative(draft, character_id), one_field(MODIFIER, request.POST, "modifier"))


@acts()
def exhaust(request: HttpRequest, draft: Draft, character_id: str) -> None:
    recovery.exhaust(draft, _operative(draft, character_id))


@acts()
def sleep(request: HttpRequest, draft: Draft, character_id: str) -> None:
    recovery.sleep(draft, _operative(draft, character_id))
