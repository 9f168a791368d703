"""Fitting foreign values into our fields, so that whatever does not fit is kept and named."""

import re
from functools import cache
from typing import Any

from pydantic import BaseModel

from rules.errors import Refused
from rules.language import _
from rules.text import in_thousands, tidy
from sheets.files.parts import HIGHEST_NUMBER, NOTE_LENGTH, TEXT_LENGTH
from sheets.files.values import Record, as_flag, as_number, as_text, describe, is_blank, shorten

_SECRET_NAME = re.compile(r"^gm|handler|secret|private|hidden", re.IGNORECASE)
_WITH_ASIDE = re.compile(r"(\d{1,3}) ?%? ?\([^()]{1,80}\)")


@cache
def field_shapes(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    """Each field's type and limits, as JSON Schema states them."""
    fields = model.model_json_schema()["properties"]
    return {name: shape.get("anyOf", [shape])[0] for name, shape in fields.items()}


class Margin:
    """One character's notes and remarks while it is being read."""

    def __init__(self) -> None:
        self.remarks: list[str] = []
        self.notes = {"notes": "", "gm_notes": ""}

    def note(self, label: str, text: str, secret: bool = False) -> None:
        if text:
            field = "gm_notes" if secret else "notes"
            paragraph = f"{as_text(label)}: {text}" if label else text
            self.notes[field] += f"\n\n{paragraph}" if self.notes[field] else paragraph
            if len(self.notes[field]) > NOTE_LENGTH:
                message = _("A character's notes may be at most %(most)s letters long.")
                raise Refused(message % {"most": in_thousands(NOTE_LENGTH)})

    def remark(self, sentence: str, **values: object) -> None:
        self.remarks.append(sentence % values)

    def keep(self, label: str, text: str, why: str = "", **values: object) -> None:
        """Adds to the notes. `why` is the remark, with `%(what)s` where it quotes the text."""
        if text:
            self.note(label, text)
            what = shorten(tidy(as_text(f"{label} “{text}")), 90) + "”"
            why = why or _("%(what)s has no place on the sheet: kept in the notes.")
            self.remark(why, what=what, **values)

    def hide(self, label: str, text: str, why: str = "") -> None:
        """Adds to the GM's notes. A player may read the remark, so the label must give nothing away."""
        if text:
            self.note(label, text, secret=True)
            why = why or _("%(what)s is for the GM only: kept in the GM’s notes.")
            self.remark(why, what=shorten(as_text(label)))

    def keep_rest(self, label: str, record: Record) -> None:
        for name, value in record.rest():
            put = self.hide if _names_a_secret({name: value}) else self.keep
            put(f"{label} {name}".strip() or _("Text"), describe(value))

    def keep_second_number(self, label: str, text: str) -> None:
        self.keep(label, text, _("%(what)s says more than one number: kept in the notes."))

    def number(self, label: str, value: Any, lowest: int = 0, highest: int = HIGHEST_NUMBER) -> int | None:
        number = as_number(value)
        if number is None and (first := _WITH_ASIDE.fullmatch(as_text(value))):
            self.keep_second_number(label, first[0])
            number = int(first[1])
        if number is None:
            if not is_blank(value):
                self.keep(label, as_text(value), _("%(what)s is not a whole number: kept in the notes."))
            return None
        held = min(max(number, lowest), highest)
        if held != number:
            why = _("%(what)s is out of range and became %(number)s: kept in the notes.")
            self.keep(label, str(number), why, number=held)
        return held

    def text(self, label: str, value: Any, length: int) -> str:
        text = as_text(value) if length >= TEXT_LENGTH else tidy(as_text(value))
        if len(text) > length:
            why = _("%(what)s was cut to %(most)s letters: kept in the notes.")
            self.keep(label, text, why, most=in_thousands(length))
        return shorten(text, length)

    def fit(self, model: type[BaseModel], label: str, values: dict[str, Any]) -> dict[str, Any]:
        """The values that these fields of the model can hold. Those that are not given are left out."""
        fitted: dict[str, Any] = {}
        for field, value in values.items():
            if value is None:
                continue
            shape, where = field_shapes(model)[field], f"{label} {field.replace('_', ' ')}".strip()
            if shape["type"] == "boolean":
                fitted[field] = as_flag(value)
            elif shape["type"] == "string":
                fitted[field] = self.text(where, value, shape["maxLength"])
            elif (number := self.number(where, value, shape["minimum"], shape["maximum"])) is not None:
                fitted[field] = number
        return fitted


def _names_a_secret(value: Any) -> bool:
    if isinstance(value, str):
        return 'class="secret' in value
    if isinstance(value, list):
        return any(map(_names_a_secret, value))
    return isinstance(value, dict) and any(
        _SECRET_NAME.search(name) or _names_a_secret(part) for name, part in value.items()
    )
