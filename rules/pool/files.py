"""A Universe from plain data or a file, and back."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from rules.errors import Refused
from rules.pool.table import LONGEST_NAME, SIDES
from rules.pool.universe import SIMPLE_TITLE, Universe

FORMAT = 1
LARGEST_FILE = 500_000
_REASONS = {
    "string_type": "this must be text in quotes",
    "missing": "this is missing",
    "extra_forbidden": "a Universe has no such setting",
    "model_type": "this must be a group of settings in {{ }}",
    "tuple_type": "this must be a list in [ ]",
    "too_short": "give at least {min_length}",
    "too_long": "give at most {max_length}",
    "string_too_long": "use at most {max_length} characters",
    "greater_than_equal": "the least is {ge}",
    "less_than_equal": "the most is {le}",
    "value_error": "{error}",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "this must be a whole number"),
}


def parse(data: Any) -> Universe:
    """A refusal about one value has its path as `field`: "skills.0.table.faces.3.upgrade.cost"."""
    try:
        return Universe.model_validate(data).with_checked_tables()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        path = error["loc"]
        if path[-1:] == ("faces",):
            reason = f"a table has exactly {SIDES}"
        elif error["type"] in _REASONS:
            reason = _REASONS[error["type"]].format_map(error.get("ctx", {}))
        else:
            reason = error["msg"].lower()
        raise Refused(f"{_place(data, path)}: {reason}.", ".".join(map(str, path))) from None


def to_data(universe: Universe) -> dict[str, Any]:
    """The simple table is always spelled out, once, so that a file can be read on its own."""
    data = universe.model_dump(mode="json", exclude_defaults=True)
    data["simple_table"] = universe.simple_table.model_dump(mode="json", exclude_defaults=True)
    return data


def read(content: bytes) -> Universe:
    if len(content) > LARGEST_FILE:
        raise Refused(f"A Universe file is at most {LARGEST_FILE // 1000} kB.")
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise Refused(f"This is not valid JSON: see line {error.lineno}, column {error.colno}.") from None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or "universe" not in document:
        raise Refused("This is not a Universe file.")
    if str(document.get("format")).removesuffix(".0") != str(FORMAT):
        raise Refused(f"Only Universe files of format {FORMAT} can be read.")
    return parse(document["universe"])


def write(universe: Universe) -> str:
    return json.dumps({"format": FORMAT, "universe": to_data(universe)}, ensure_ascii=False, indent=2) + "\n"


@cache
def starter() -> Universe:
    return read(files("rules.pool").joinpath("data", "starter.json").read_bytes())


def _place(data: Any, path: tuple[int | str, ...]) -> str:
    """("skills", 0, "table", "faces", 3, "upgrade") as "Rigging, face 4, upgrade"."""
    parts: list[str] = []
    for step in path:
        if isinstance(step, int):
            listing = parts.pop()
            row = None if listing == "faces" else data[listing][step]
            name = row.get("name") if isinstance(row, dict) else None
            named = isinstance(name, str) and name.strip() and name.isprintable()
            parts.append(str(name)[:LONGEST_NAME] if named else f"{listing.removesuffix('s')} {step + 1}")
        elif step == "simple_table":
            parts.append(SIMPLE_TITLE)
        elif step not in ("table", "[key]"):
            parts.append(step[:LONGEST_NAME].replace("_", " "))
    place = ", ".join(parts) or "the Universe"
    return place[0].upper() + place[1:]
