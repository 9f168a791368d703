"""What a game tells the readers of character files. Like them, it needs no Django."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sheets.files.result import Reading
from sheets.files.schema import CharacterFile


@dataclass(frozen=True)
class CharacterFormat:
    model: type[CharacterFile]
    # For a field that maps names to values: each name under its other spellings, squashed.
    spellings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Readers of other programs' files.
    read_pdf: Callable[[bytes], Reading] | None = None
    read_json: Callable[[list[Any]], Reading] | None = None
    read_text: Callable[[str], Reading] | None = None

    @property
    def game(self) -> str:
        return self.model.model_fields["game"].default
