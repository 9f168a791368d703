"""Wounds and recovery."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.access import acts
from campaigns.forms import LineField, NumberField, one_field
from campaigns.journal.draft import Draft
from games.percentile.combat import recovery, wounds
from games.percentile.skills.forms import MODIFIER
from rules.percentile.damage import Hit
from rules.percentile.stats import HIGHEST
from sheets.access import in_play, played_character


@acts()
def take_hit(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    hit = Hit(abs(one_field(NumberField(-HIGHEST, HIGHEST), request.POST)))
    wounds.wound(
        draft, character, hit, one_field(NumberField(0, HIGHEST, default=0), request.POST, "piercing")
    )


@acts()
def first_aid(request: HttpRequest, draft: Draft, character_id: str) -> None:
    healer = in_play(played_character(draft.viewer, character_id))
    patient = get_object_or_404(
        recovery.patients(draft.viewer), id=one_field(LineField(), request.POST, "patient")
    )
    recovery.first_aid(draft, healer, patient, one_field(MODIFIER, request.POST, "modifier"))


@acts()
def rest(request: HttpRequest, draft: Draft, character_id: str) -> None:
    recovery.rest(
        draft,
        in_play(played_character(draft.viewer, character_id)),
        one_field(MODIFIER, request.POST, "modifier"),
    )


@acts()
def exhaust(request: HttpRequest, draft: Draft, character_id: str) -> None:
    recovery.exhaust(draft, in_play(played_character(draft.viewer, character_id)))


@acts()
def sleep(request: HttpRequest, draft: Draft, character_id: str) -> None:
    recovery.sleep(draft, in_play(played_character(draft.viewer, character_id)))
