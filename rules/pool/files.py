"""A Universe from plain data or a file, and back."""

import json
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from rules.errors import Refused
from rules.language import _, gettext_noop, pgettext
from rules.pool.table import LONGEST_NAME, SIDES, refused_at
from rules.pool.universe import SIMPLE_TITLE, Universe

FORMAT = 1
LARGEST_FILE = 500_000
_REASONS = {
    "string_type": gettext_noop("this must be text in quotes"),
    "missing": gettext_noop("this is missing"),
    "extra_forbidden": gettext_noop("a Universe has no such setting"),
    "model_type": gettext_noop("this must be a group of settings in { }"),
    "tuple_type": gettext_noop("this must be a list in [ ]"),
    "too_short": gettext_noop("give at least %(min_length)d"),
    "too_long": gettext_noop("give at most %(max_length)d"),
    "string_too_long": gettext_noop("use at most %(max_length)d characters"),
    "greater_than_equal": gettext_noop("the least is %(ge)d"),
    "less_than_equal": gettext_noop("the most is %(le)d"),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"), gettext_noop("this must be a whole number")
    ),
}
_ROWS = {
    "faces": gettext_noop("face %(number)d"),
    "skills": gettext_noop("skill %(number)d"),
    "resources": gettext_noop("resource %(number)d"),
}


def parse(data: Any) -> Universe:
    """A refusal about one value has its path as `field`: "skills.0.table.faces.3.upgrade.cost"."""
    try:
        return Universe.model_validate(data).with_checked_tables()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        path = error["loc"]
        if path[-1:] == ("faces",):
            reason = _("a table has exactly %(count)d") % {"count": SIDES}
        elif error["type"] in _REASONS:
            reason = _(_REASONS[error["type"]]) % error.get("ctx", {})
        elif error["type"] == "value_error":
            reason = str(error["ctx"]["error"])
        else:
            reason = error["msg"].lower()
        raise refused_at(_place(data, path), reason, ".".join(map(str, path))) from None


def to_data(universe: Universe) -> dict[str, Any]:
    """The simple table is always spelled out, once, so that a file can be read on its own."""
    data = universe.model_dump(mode="json", exclude_defaults=True)
    data["simple_table"] = universe.simple_table.model_dump(mode="json", exclude_defaults=True)
    return data


def read(content: bytes) -> Universe:
    if len(content) > LARGEST_FILE:
        raise Refused(_("A Universe file is at most %(size)d kB.") % {"size": LARGEST_FILE // 1000})
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        reason = _("This is not valid JSON: see line %(line)d, column %(column)d.")
        raise Refused(reason % {"line": error.lineno, "column": error.colno}) from None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or "universe" not in document:
        raise Refused(_("This is not a Universe file."))
    if str(document.get("format")).removesuffix(".0") != str(FORMAT):
        raise Refused(_("Only Universe files of format %(format)d can be read.") % {"format": FORMAT})
    return parse(document["universe"])


def write(universe: Universe) -> str:
    return json.dumps({"format": FORMAT, "universe": to_data(universe)}, ensure_ascii=False, indent=2) + "\n"


def starter() -> Universe:
    """In the language of whoever starts the campaign. From then on its words are the table's own."""
    english = read(files("rules.pool").joinpath("data", "starter.json").read_bytes())
    return parse(_translated(to_data(english)))


def _translated(data: Any) -> Any:
    """Resources' names are keys too."""
    if isinstance(data, dict):
        return {_translated(key): _translated(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_translated(each) for each in data]
    return pgettext("starter Universe", data) if isinstance(data, str) else data


def _place(data: Any, path: tuple[int | str, ...]) -> str:
    """("skills", 0, "table", "faces", 3, "upgrade") as "Rigging, face 4, upgrade"."""
    parts: list[str] = []
    for step in path:
        if isinstance(step, int):
            listing = parts.pop()
            row = None if listing == "faces" else data[listing][step]
            name = row.get("name") if isinstance(row, dict) else None
            named = isinstance(name, str) and name.strip() and name.isprintable()
            parts.append(str(name)[:LONGEST_NAME] if named else _(_ROWS[listing]) % {"number": step + 1})
        elif step == "simple_table":
            parts.append(_(SIMPLE_TITLE))
        elif step not in ("table", "[key]"):
            parts.append(step[:LONGEST_NAME].replace("_", " "))
    place = ", ".join(parts) or _("the Universe")
    return place[0].upper() + place[1:]
