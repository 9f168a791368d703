"""JSON as it is found: one document, a list or one a line, perhaps under a title or in a code fence."""

import json
import re
from typing import Any

from rules.errors import Refused
from rules.language import _
from sheets.files.result import check_count
from sheets.files.values import Record, as_text, shorten

DEEPEST = 50
_LONGEST_TITLE = 500
_START = re.compile(r'\A\s*\{|^[ \t]*(?:\{\s*["}]|\[\s*[\[{"\]])', re.MULTILINE)
_BETWEEN = re.compile(r"[\s,`]*")


def _too_deep() -> Refused:
    message = _("The JSON is nested more than %(most)s levels deep, which no character file is.")
    return Refused(message % {"most": DEEPEST})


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
            raise _too_deep() from None
        except json.JSONDecodeError as error:
            message = _("The JSON is damaged or cut short at line %(line)s, column %(column)s: %(cause)s.")
            where = {"line": error.lineno, "column": error.colno, "cause": error.msg}
            raise Refused(message % where) from error
        except ValueError as error:
            raise Refused(_("The JSON holds a number that is too long to read.")) from error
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
                message = _("The JSON gives two values for “%(name)s”. Remove one.")
                raise Refused(message % {"name": shorten(as_text(name))})
    return values


def _check_depth(level: list[Any]) -> None:
    for _level in range(DEEPEST + 1):
        level = [
            child
            for value in level
            if isinstance(value, (dict, list))
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    if level:
        raise _too_deep()
