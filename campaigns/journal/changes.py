"""What an entry did to the rows, under names that outlast the code's own."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any, NotRequired

from django.apps import apps
from typing_extensions import TypedDict

from campaigns.models import Row


class Change(TypedDict):
    """One field of a row or, with no field, a row added (`before` is None) or removed (`after` is None)."""

    row: str
    id: str
    field: str
    before: Any
    after: Any
    name: str  # the row's own, as it was then
    subject: str
    audience: str
    whole: NotRequired[bool]  # a new character, whose parts are not listed one by one
    access: NotRequired[bool]


@cache
def row_models() -> dict[str, type[Row]]:
    return {model.journal_name(): model for model in apps.get_models() if issubclass(model, Row)}


def stored(value: Any) -> Any:
    return value.isoformat() if isinstance(value, datetime) else value


def stored_values(row: Row) -> dict[str, Any]:
    return {name: stored(getattr(row, field.attname)) for name, field in row.journal_fields().items()}


def changes_to(model: type[Row], changes: Iterable[Change], field: str | None = None) -> list[Change]:
    """Those to rows of one model and, if a field is given, to that field alone."""
    found = [change for change in changes if change["row"] == model.journal_name()]
    if field is None:
        return found
    return [change for change in found if change["field"] == model.journal_field(field)]


def _row_and_field(change: Change) -> tuple[Row, str]:
    model = row_models()[change["row"]]
    as_it_was = model(id=change["id"])
    setattr(as_it_was, model.NAMED_BY, change["name"])
    return as_it_was, model.journal_fields()[change["field"]].attname if change["field"] else ""


def label_of(change: Change) -> str:
    """What the history calls the row or field that changed. Empty leaves the change unlisted."""
    row, field = _row_and_field(change)
    return str(row.label(field))


def switch_in_words(change: Change) -> str:
    row, field = _row_and_field(change)
    return row.switched(field, change["after"])
