"""Fieldsheet's own file. A wrong value is refused, not mended, since an export must come back identical."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from pydantic import BaseModel

from rules.errors import Refused
from rules.language import _
from rules.text import squash
from sheets.files.formats import CharacterFormat
from sheets.files.remarks import Margin, field_shapes
from sheets.files.result import ReadCharacter, Reading, check_count, check_format, validated
from sheets.files.schema import FORMAT
from sheets.files.values import Record, as_number, as_text, shorten


def read_own(documents: list[Any], formats: Sequence[CharacterFormat]) -> Reading:
    listed, remarks = [], []
    for file in map(Record, documents):
        version, characters = file.take("format"), file.take("characters")
        check_format(version, FORMAT)
        if not isinstance(characters, list) or not characters:
            raise Refused(_("The file's list of characters is missing or empty."))
        listed += characters
        left_out = _("“%(name)s” is not a character and was left out.")
        remarks += [left_out % {"name": shorten(as_text(name))} for name, _value in file.rest()]
    check_count(len(listed))
    return Reading(
        _("Fieldsheet file"), [_read_character(character, formats) for character in listed], remarks
    )


def _read_character(value: Any, formats: Sequence[CharacterFormat]) -> ReadCharacter:
    """One that names no game is of the first."""
    by_game = {each.game: each for each in formats}
    game = squash(as_text(Record(value).take("game"))) or formats[0].game
    if not isinstance(value, dict) or game not in by_game:
        games = ", ".join(f"“{each}”" for each in by_game)
        raise Refused(
            _("Each character must be an object whose game is one of %(games)s.") % {"games": games}
        )
    margin, model = Margin(), by_game[game].model
    values = _known_fields(margin, model, value, by_game[game].spellings) | {"game": game}
    for field, added in margin.notes.items():
        if added:
            values[field] = f"{as_text(values.get(field))}\n\n{added}".lstrip()
    return ReadCharacter(validated(model, values), margin.remarks)


def _known_fields(
    margin: Margin, model: type[BaseModel], value: Any, spellings: Mapping[str, Mapping[str, str]]
) -> Any:
    """The model's fields under their exact names. Any others go to the notes."""
    if not isinstance(value, dict):
        return value
    record, values = Record(value), {}
    for field, shape in field_shapes(model).items():
        if field not in record:
            continue
        given = record.take(field)
        if shape.get("type") == "integer":
            given = _number(given)
        elif given is None:
            continue
        elif field in spellings and isinstance(given, dict):
            numeric = _holds_numbers(shape)
            given = {
                spellings[field].get(squash(name), name): _number(part) if numeric else part
                for name, part in given.items()
            }
        elif "$ref" in shape.get("items", {}) and isinstance(given, list) and len(given) <= shape["maxItems"]:
            (row_model,) = get_args(model.model_fields[field].annotation)
            given = [_known_fields(margin, row_model, row, {}) for row in given]
        values[field] = given
    margin.keep_rest(shorten(as_text(values.get("name"))) + ",", record)
    return values


def _holds_numbers(shape: dict[str, Any]) -> bool:
    parts = shape.get("patternProperties", {}).values() or [shape["additionalProperties"]]
    return all(part["type"] == "integer" for part in parts)


def _number(value: Any) -> Any:
    """What is not a number is passed on as text, for validation to name."""
    if value is None:
        return None
    number = as_number(value)
    return as_text(value) if number is None else number
