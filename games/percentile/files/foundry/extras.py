"""What Foundry has no field for travels in the actor's flags, which it stores untouched.

Each extra pairs a value as the actor's own fields give it with the exact one. It applies only while the
fields still give that value, so a change made in Foundry wins.
"""

from typing import Any

from games.percentile.files.schema import OperativeFile
from rules.errors import Refused
from rules.language import _
from sheets.files.parts import MOST_ROWS
from sheets.files.result import ReadCharacter, validated

FLAG = "fieldsheet"


def extras_for(exact: OperativeFile, plain: OperativeFile) -> list[dict[str, Any]]:
    extras = []
    plain_values = plain.model_dump()
    for field, value in exact.model_dump().items():
        read = plain_values[field]
        if isinstance(value, list) and len(value) == len(read):
            pairs = list(zip(read, value, strict=True))
        else:
            pairs = [(read, value)]
        if read != value:
            extras += [{"field": field, "read": one, "exact": other} for one, other in pairs]
    return extras


def with_extras(entry: ReadCharacter, extras: Any) -> ReadCharacter:
    listed = extras.get("extras") if isinstance(extras, dict) else None
    if not isinstance(listed, list) or not listed:
        return entry
    values = entry.character.model_dump()
    for field, value in values.items():
        own = [extra for extra in listed if isinstance(extra, dict) and extra.get("field") == field]
        values[field] = _exact(value, own[:MOST_ROWS])
    try:
        return ReadCharacter(validated(OperativeFile, values), entry.remarks)
    except Refused:
        remark = _("The details that only Fieldsheet stores no longer fit this actor, and were left out.")
        return ReadCharacter(entry.character, [*entry.remarks, remark])


def _exact(value: Any, extras: list[dict[str, Any]]) -> Any:
    for place, extra in enumerate(extras):
        if extra.get("read") == value:
            return extras.pop(place).get("exact")
    if isinstance(value, list):
        return [_exact(row, extras) for row in value]
    return value
