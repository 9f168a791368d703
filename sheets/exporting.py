"""From rows to character files, holding only what the viewer may see."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet, prefetch_related_objects

from campaigns.models import Audience
from campaigns.viewer import Viewer
from sheets.access import by_name
from sheets.files.schema import CharacterFile
from sheets.models import Character

_SHEETS_AT_ONCE = 25


def character_files(viewer: Viewer, characters: QuerySet[Character]) -> list[CharacterFile]:
    return list(character_files_in_turn(viewer, characters))


def character_files_in_turn(viewer: Viewer, characters: QuerySet[Character]) -> Iterator[CharacterFile]:
    """By name. Only a few sheets' rows are in memory at a time."""
    files = viewer.campaign.played.characters
    waiting = by_name(characters.all())
    while loaded := waiting[:_SHEETS_AT_ONCE]:
        del waiting[:_SHEETS_AT_ONCE]
        prefetch_related_objects(loaded, "notes", "resources", *files.prefetched)
        for each in loaded:
            yield files.to_file(viewer, each, _in_any_game(viewer, each))


def _in_any_game(viewer: Viewer, character: Character) -> dict[str, Any]:
    notes = {
        note.audience: note.text
        for note in character.notes.all()
        if viewer.may_see(note.audience, character.id)
    }
    return {
        "name": character.name,
        "profession": character.profession,
        "npc": character.is_npc,
        "retired": character.retired,
        "in_scene": character.in_scene or not viewer.is_gm,
        "notes": notes.get(Audience.OWNER, ""),
        "gm_notes": notes.get(Audience.GM, ""),
    }
