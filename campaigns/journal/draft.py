"""The entry being written. Services change rows through it, so that history and undo know every change."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NotRequired, Protocol, TypedDict

from django.db import models

from campaigns.models import Audience, Entry, Row, Seat
from campaigns.viewer import Viewer
from rules.dice import Dice


class Change(TypedDict):
    """One field of a row or, with no field, a row added (`before` is None) or removed (`after` is None)."""

    model: str
    id: str
    field: str
    before: Any
    after: Any
    label: str
    subject: str
    audience: str
    whole: NotRequired[bool]  # a new character, whose parts are not listed one by one
    access: NotRequired[bool]


class Named(Protocol):
    @property
    def id(self) -> Any: ...
    @property
    def name(self) -> Any: ...


def stored(value: Any) -> Any:
    return value.isoformat() if isinstance(value, datetime) else value


def stored_values(row: Row) -> dict[str, Any]:
    return {field.attname: stored(getattr(row, field.attname)) for field in row._meta.concrete_fields}


def dependants(row: Row) -> Iterator[Row]:
    """The rows that cannot outlive this one."""
    for relation in row._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            yield from relation.related_model._base_manager.filter(**{relation.field.name: row})  # type: ignore


def _insert(rows: Iterable[Row]) -> None:
    by_model: dict[type[Row], list[Row]] = {}
    for row in rows:
        by_model.setdefault(type(row), []).append(row)
    for model, batch in by_model.items():
        model._base_manager.bulk_create(batch)


class Draft:
    def __init__(self, viewer: Viewer, key: str, dice: Dice) -> None:
        assert viewer.seat, "A table display cannot act."
        self.viewer = viewer
        self.seat: Seat = viewer.seat
        self.campaign = viewer.campaign
        self.dice = dice
        self.entry = Entry(campaign=self.campaign, seat=self.seat, key=key, seq=self.campaign.last_seq + 1)

    def record(self, kind: str, /, *about: Named, audience: str = Audience.OWNER, **data: Any) -> None:
        """Say what this action was. One that never says so must change nothing, and leaves no entry."""
        self.entry.kind, self.entry.audience = kind, audience
        self.entry.names.update({character.id: character.name for character in about})
        self.entry.data.update(data)

    def keep_quiet(self) -> None:
        """Out of the feed and out of undo."""
        self.entry.quiet = True

    def leave_undo_to_gm(self) -> None:
        self.entry.data["gm_undoes"] = True

    def then_go(self, path: str) -> None:
        self.entry.data["then_go"] = path

    def set(self, row: Row, **values: Any) -> None:
        """Foreign keys go by their ids, as in `seat_id`."""
        before = {
            field: getattr(row, field) for field, value in values.items() if getattr(row, field) != value
        }
        for field in before:
            setattr(row, field, values[field])
        row.save(update_fields=before)
        for field, value in before.items():
            self._note(row, field, stored(value), stored(values[field]))

    def add(self, *rows: Row) -> None:
        _insert(rows)
        for row in rows:
            self._note(row, "", None, stored_values(row))

    def add_whole(self, characters: Iterable[Row], parts: Iterable[Row]) -> None:
        """New characters with all the rows of their sheets."""
        characters = list(characters)
        _insert([*characters, *parts])
        for character in characters:
            self._note(character, "", None, stored_values(character))["whole"] = True

    def remove(self, *rows: Row) -> None:
        for row in rows:
            self.remove(*dependants(row))
            self._note(row, "", stored_values(row), None)
            type(row)._base_manager.filter(id=row.id).delete()

    def _note(self, row: Row, field: str, before: Any, after: Any) -> Change:
        change = Change(
            model=row._meta.label_lower,
            id=row.id,
            field=field,
            before=before,
            after=after,
            label=row.label(field),
            subject=row.subject_id,
            audience=row.seen_by(field),
        )
        if field in row.ACCESS_FIELDS if field else any(getattr(row, name) for name in row.ACCESS_FIELDS):
            change["access"] = True
        if row.subject_id:
            self.entry.names.setdefault(row.subject_id, "")
        self.entry.changes.append(change)
        return change
