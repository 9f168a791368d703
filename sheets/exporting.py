"""From rows to character files, holding only what the viewer may see."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Audience
from campaigns.viewer import Viewer
from sheets.access import by_name
from sheets.files.schema import CharacterFile
from sheets.models import Character


def character_files(viewer: Viewer, characters: QuerySet[Character]) -> list[CharacterFile]:
    files = viewer.campaign.played.characters
    loaded = characters.prefetch_related("notes", "resources", *files.prefetched)
    return [files.to_file(viewer, each, _in_any_game(viewer, each)) for each in by_name(loaded)]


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
