"""A pool character in Fieldsheet's own character file."""

from typing import Literal, Self

from pydantic import model_validator

from sheets.files.parts import (
    Name,
    ResourceFile,
)
from sheets.files.schema import CharacterFile, listed_rows, refuse_repeats


class PoolCharacterFile(CharacterFile):
    """`profession` is the character's concept, in one line."""

    game: Literal["pool"] = "pool"
    competences: list[Name] = listed_rows()
    resources: list[ResourceFile] = listed_rows()

    @model_validator(mode="after")
    def _no_repeats(self) -> Self:
        refuse_repeats(self.competences)
        refuse_repeats(resource.name for resource in self.resources)
        return self
