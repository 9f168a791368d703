"""What Fieldsheet's own character file holds in any game. Each game adds its fields."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import Field, SerializeAsAny

from rules.language import _
from rules.text import name_key
from sheets.files.parts import (
    MOST_ROWS,
    Name,
    NoteText,
    Part,
    Short,
)

FORMAT = 1
MOST_CHARACTERS = 2000
LONGEST_PORTRAIT = 1_000_000  # as a data: address


def listed_rows() -> Any:
    return Field(default_factory=list, max_length=MOST_ROWS)


def refuse_repeats(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if (key := name_key(name)) in seen:
            raise ValueError(_("%(name)s is listed twice") % {"name": name})
        seen.add(key)


class CharacterFile(Part):
    game: str
    name: Name
    profession: Short = ""
    npc: bool = False
    retired: bool = False
    in_scene: bool = True
    notes: NoteText = ""
    gm_notes: NoteText = ""
    portrait: str = Field(default="", max_length=LONGEST_PORTRAIT, exclude_if=lambda address: not address)

    @property
    def shown_profession(self) -> str:
        return self.profession

    @property
    def holds_secrets(self) -> bool:
        """Whether part of it is for the GM alone."""
        return bool(self.gm_notes)


class CharactersFile(Part):
    format: Literal[1] = 1
    characters: list[SerializeAsAny[CharacterFile]] = Field(max_length=MOST_CHARACTERS)
