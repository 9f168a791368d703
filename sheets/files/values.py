"""Values as other programs and people write them."""

import json
import re
from typing import Any

from rules.text import plain, squash

# A terminal's colour codes, control characters, invisible ones, and halves of surrogate pairs.
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\xad\u200b\ufeff\ud800-\udfff]")
_NOTHING = {"", "-", "--", "n/a", "na", "none"}


def as_text(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def as_number(value: Any) -> int | None:
    if type(value) is int:
        return value
    match = re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{1,2})? ?%?", plain(as_text(value)))
    return int(match[1]) if match else None


def as_flag(value: Any) -> bool:
    if value is None or isinstance(value, bool):
        return bool(value)
    return as_number(value) != 0 and as_text(value).casefold() not in {*_NOTHING, "false", "no", "n", "off"}


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and plain(value).casefold().rstrip(".") in _NOTHING)


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


class Record:
    """Named values, found under any letter case, that remember which of them nobody has taken."""

    def __init__(self, value: Any) -> None:
        self._values: dict[str, tuple[str, Any]] = {}
        self._strays: list[tuple[str, Any]] = []
        if isinstance(value, dict):
            for pair in value.items():
                if self._values.setdefault(squash(pair[0]), pair) is not pair:
                    self._strays.append(pair)
        elif value not in (None, "", []):
            self._strays.append(("", value))

    @classmethod
    def of_value(cls, value: Any, name: str = "value") -> "Record":
        """For where some programs write `{"value": 12}` and others a bare 12."""
        return cls(value if isinstance(value, dict) else {name: value})

    def __contains__(self, name: str) -> bool:
        return squash(name) in self._values

    def take(self, *names: str) -> Any:
        """The value under the first of these names that is there."""
        for name in names:
            if pair := self._values.pop(squash(name), None):
                return pair[1]
        return None

    def part(self, *names: str) -> "Record":
        return Record(self.take(*names))

    def ignore(self, *names: str) -> None:
        for name in names:
            self.take(name)

    def rest(self) -> list[tuple[str, Any]]:
        return [*self._values.values(), *self._strays]


def describe(value: Any) -> str:
    """Any value in one line, without its empty, zero and false parts."""
    if isinstance(value, dict):
        parts = ((as_text(name), describe(part)) for name, part in value.items())
        return ", ".join(f"{name} {text}" for name, text in parts if text)
    if isinstance(value, list):
        return "; ".join(filter(None, map(describe, value)))
    if value is True:
        return "yes"
    return as_text(value) if as_flag(value) else ""
