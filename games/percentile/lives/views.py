"""Epitaphs, and the successors that the Administrator holds ready."""

from django.http import HttpRequest
from django.urls import URLPattern, path

from campaigns.access import acts
from campaigns.forms import LineField, one_field
from campaigns.journal.draft import Draft
from games.percentile.creation.drafts import make_at_random
from games.percentile.lives import fallen
from sheets import characters
from sheets.access import played_character
from sheets.models.operative import DETAIL_LENGTH


@acts()
def write_epitaph(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    text = one_field(LineField(DETAIL_LENGTH, required=False), request.POST, "epitaph")
    fallen.write_epitaph(draft, character, text)


@acts(gm=True)
def make_successor(request: HttpRequest, draft: Draft) -> None:
    make_at_random(draft, held_ready=True)


@acts(gm=True)
def hold_ready(request: HttpRequest, draft: Draft, character_id: str) -> None:
    characters.hold_ready(draft, played_character(draft.viewer, character_id))


@acts(gm=True)
def offer(request: HttpRequest, draft: Draft, character_id: str) -> None:
    characters.offer(draft, played_character(draft.viewer, character_id))


campaign_patterns: list[URLPattern] = [
    path("s/<slug:character_id>/epitaph", write_epitaph, name="write-epitaph"),
    path("s/<slug:character_id>/hold-ready", hold_ready, name="hold-ready"),
    path("s/<slug:character_id>/offer-successor", offer, name="offer-successor"),
    path("make-successor", make_successor, name="make-successor"),
]
