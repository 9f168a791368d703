"""What reading a file gives."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.errors import Refused
from rules.language import _
from sheets.files.schema import MOST_CHARACTERS, CharacterFile
from sheets.files.values import as_number, as_text, shorten

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class ReadCharacter:
    """The remarks name whatever was changed, assumed or moved to the notes. They quote no GM's notes."""

    character: CharacterFile
    remarks: list[str]


@dataclass(frozen=True)
class Reading:
    """`remarks` are those about the file as a whole."""

    format: str
    characters: list[ReadCharacter]
    remarks: list[str] = field(default_factory=list)


def check_count(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        message = _("A file may hold at most %(most)s characters. Split it into several.")
        raise Refused(message % {"most": f"{MOST_CHARACTERS:,}"})


def check_format(version: Any, known: int) -> None:
    if as_number(version) != known:
        given = shorten(as_text(version)) or _("none")
        message = _("This Fieldsheet reads format %(known)s, and the file's format is %(given)s.")
        raise Refused(message % {"known": known, "given": given})


def validated(model: type[Model], values: dict[str, Any]) -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(step + 1) if isinstance(step, int) else step for step in first["loc"])
        name = shorten(as_text(values.get("name"))) or _("A character")
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")
        if first["type"] == "string_pattern_mismatch":
            cause = _("Text cannot hold a null character")
        raise Refused(": ".join(filter(None, (name, shorten(place), cause))) + ".") from error
