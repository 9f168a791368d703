"""A pool character between its file and its rows."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.models import Row
from campaigns.viewer import Viewer
from games.pool.files.schema import PoolCharacterFile
from rules.text import sort_key
from sheets.models import (
    Character,
    Competence,
    Resource,
)


def to_rows(draft: Draft, made: Sequence[tuple[Character, PoolCharacterFile]]) -> Iterator[Row]:
    for character, file in made:
        for position, resource in enumerate(file.resources):
            yield Resource(character=character, position=position, **resource.model_dump())
        for name in file.competences:
            yield Competence(character=character, name=name)


def to_file(viewer: Viewer, character: Character, shared: dict[str, Any]) -> PoolCharacterFile:
    resources = [
        {"name": r.name, "current": r.current, "maximum": r.maximum} for r in character.resources.all()
    ]
    competences = sorted((competence.name for competence in character.competences.all()), key=sort_key)
    return PoolCharacterFile.model_validate(shared | {"resources": resources, "competences": competences})
