"""Finishing the attacks that format 1 left open."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.access import acts
from campaigns.journal.draft import Draft
from campaigns.models import Entry
from games.percentile.combat import older_attacks
from sheets.access import in_play, played_character


@acts()
def roll_damage(request: HttpRequest, draft: Draft, character_id: str, entry_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    made = draft.viewer.entries().filter(kind="attack", subjects__subject=character.id)
    older_attacks.roll_damage(draft, character, get_object_or_404(made, id=entry_id))


def _damage(draft: Draft, entry_id: str) -> Entry:
    return get_object_or_404(draft.viewer.entries(), id=entry_id, kind="damage")


@acts(gm=True)
def apply_damage(request: HttpRequest, draft: Draft, character_id: str, entry_id: str) -> None:
    older_attacks.apply_damage(
        draft, in_play(played_character(draft.viewer, character_id)), _damage(draft, entry_id)
    )


@acts(gm=True)
def put_damage_aside(request: HttpRequest, draft: Draft) -> None:
    older_attacks.put_aside(draft)
