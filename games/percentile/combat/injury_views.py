"""Lasting injury, waking the unconscious and bringing back the dead."""

from django import forms
from django.http import HttpRequest
from django.urls import path

from campaigns.access import acts
from campaigns.forms import one_field
from campaigns.journal.draft import Draft
from games.percentile.combat import injuries
from rules.percentile.stats import STATS
from sheets.access import in_play, played_character


@acts()
def test_injury(request: HttpRequest, draft: Draft, character_id: str) -> None:
    injuries.test_for_lasting_injury(draft, in_play(played_character(draft.viewer, character_id)))


@acts(gm=True)
def settle_injury(request: HttpRequest, draft: Draft, character_id: str) -> None:
    stat = one_field(forms.ChoiceField(choices=STATS, required=False), request.POST, "stat")
    injuries.settle_injury(draft, played_character(draft.viewer, character_id), stat)


@acts(gm=True)
def wake(request: HttpRequest, draft: Draft, character_id: str) -> None:
    injuries.wake(draft, in_play(played_character(draft.viewer, character_id)))


@acts(gm=True)
def allow_revival(request: HttpRequest, draft: Draft, character_id: str) -> None:
    injuries.allow_revival(draft, in_play(played_character(draft.viewer, character_id)))


campaign_patterns = [
    path("s/<slug:character_id>/injury-test", test_injury, name="test-injury"),
    path("s/<slug:character_id>/injury", settle_injury, name="settle-injury"),
    path("s/<slug:character_id>/wake", wake, name="wake"),
    path("s/<slug:character_id>/allow-revival", allow_revival, name="allow-revival"),
]
