"""What reading a file gives."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.errors import Refused
from rules.language import _, gettext_noop
from rules.text import in_thousands
from sheets.files.schema import MOST_CHARACTERS, CharacterFile
from sheets.files.values import as_number, as_text, shorten

Model = TypeVar("Model", bound=BaseModel)
# pydantic words its own messages only in English.
_CAUSES = {
    "missing": gettext_noop("Field required"),
    "extra_forbidden": gettext_noop("Extra inputs are not permitted"),
    "string_type": gettext_noop("Input should be a valid string"),
    "list_type": gettext_noop("Input should be a valid list"),
    "literal_error": gettext_noop("Input should be %(expected)s"),
    "string_too_short": gettext_noop("String should have at least %(min_length)d character"),
    "string_too_long": gettext_noop("String should have at most %(max_length)d characters"),
    "too_long": gettext_noop("List should have at most %(max_length)d items"),
    "greater_than_equal": gettext_noop("Input should be greater than or equal to %(ge)d"),
    "less_than_equal": gettext_noop("Input should be less than or equal to %(le)d"),
    **dict.fromkeys(("dict_type", "model_type"), gettext_noop("Input should be a valid dictionary")),
    **dict.fromkeys(("bool_type", "bool_parsing"), gettext_noop("Input should be a valid boolean")),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"), gettext_noop("Input should be a valid integer")
    ),
}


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
        raise Refused(message % {"most": in_thousands(MOST_CHARACTERS)})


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
        elif first["type"] in _CAUSES:
            cause = _(_CAUSES[first["type"]]) % first.get("ctx", {})
        raise Refused(": ".join(filter(None, (name, shorten(place), cause))) + ".") from error
