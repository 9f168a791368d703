"""JSON as it is found: one document, a list or one a line, perhaps under a title or in a code fence."""

import json
import re
from typing import Any

from rules.errors import Refused
from sheets.files.result import check_count
from sheets.files.values import Record, as_text, shorten

DEEPEST = 50
_LONGEST_TITLE = 500
_START = re.compile(r'\A\s*\{|^[ \t]*(?:\{\s*["}]|\[\s*[\[{"\]])', re.MULTILINE)
_BETWEEN = re.compile(r"[\s,`]*")
_TOO_DEEP = f"The JSON is nested more than {DEEPEST} levels deep, which no character file is."


def json_start(text: str) -> int | None:
    found = _START.search(text, endpos=_LONGEST_TITLE)
    return found.start() if found else None


def json_documents(text: str, position: int) -> list[Any]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    documents: list[Any] = []
    while (position := _skip(text, position)) < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except RecursionError:
            raise Refused(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise Refused(f"The JSON is damaged or cut short at {where}: {error.msg}.") from error
        except ValueError as error:
            raise Refused("The JSON holds a number that is too long to read.") from error
        listed = Record(value).take("actors") or value
        documents += listed if isinstance(listed, list) and listed else [value]
        check_count(len(documents))
    _check_depth(documents)
    return documents


def _skip(text: str, position: int) -> int:
    gap = _BETWEEN.match(text, position)
    return gap.end() if gap else position


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        for name, value in pairs:
            if values[name] != value:
                raise Refused(f"The JSON gives two values for “{shorten(as_text(name))}”. Remove one.")
    return values


def _check_depth(level: list[Any]) -> None:
    for _ in range(DEEPEST + 1):
        level = [
            child
            for value in level
            if isinstance(value, (dict, list))
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    if level:
        raise Refused(_TOO_DEEP)
