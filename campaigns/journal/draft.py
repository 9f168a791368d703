"""The entry being written. Services change rows through it, so that history and undo know every change."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import Any, Protocol

from django.db import models

from campaigns.journal.changes import Change, stored, stored_values
from campaigns.journal.facts import Fact
from campaigns.models import Audience, Entry, Role, Row, Seat
from campaigns.models.row import reach
from campaigns.prepared import insert, update
from campaigns.viewer import Viewer
from rules.dice import AppDice, Dice, EnteredDice


class Named(Protocol):
    @property
    def id(self) -> Any: ...
    @property
    def name(self) -> Any: ...


def _dependants_by_kind(rows: Sequence[Row]) -> Iterator[models.QuerySet[Any]]:
    for relation in rows[0]._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            yield relation.field.model._base_manager.filter(**{f"{relation.field.name}__in": rows})


def dependants(row: Row) -> Iterator[Row]:
    """The rows that cannot outlive this one."""
    return chain.from_iterable(_dependants_by_kind([row]))


class Draft:
    def __init__(self, viewer: Viewer, key: str, dice: Dice) -> None:
        assert viewer.seat, "A table display cannot act."
        self.viewer = viewer
        self.seat: Seat = viewer.seat
        self.campaign = viewer.campaign
        self.dice = dice
        self.entry = Entry(campaign=self.campaign, seat=self.seat, key=key, seq=self.campaign.last_seq + 1)
        self.made = self.entry.created  # earlier, for a tap that waited on its device
        self.corrects: Entry | None = None  # the same action with mistyped dice, which has just been undone
        self.next_acts: list[Callable[[Draft], object]] = []
        self._app_rolled = False

    def then(self, act: Callable[["Draft"], object]) -> None:
        """Something that this action sets off. It gets an entry of its own, in the same transaction."""
        self.next_acts.append(act)

    def redoes(self, row: Row) -> bool:
        """Whether this corrects an action that had changed the row, as by answering it."""
        return self.corrects is not None and any(change["id"] == row.id for change in self.corrects.changes)

    def act_as_gm(self) -> None:
        """For what the rules do by themselves, which whoever set it off may have no right to see."""
        self.seat = self.entry.seat = Seat.objects.get(campaign=self.campaign, role=Role.GM)
        self.viewer = Viewer(self.campaign, self.seat)

    def app_dice(self) -> Dice:
        """For rolls that are somebody else's, and so are not typed by whoever is acting."""
        self._app_rolled = True
        return AppDice()

    @property
    def every_die_was_typed(self) -> bool:
        return isinstance(self.dice, EnteredDice) and self.dice.are_all_typed and not self._app_rolled

    def record(self, fact: Fact, /, *about: Named, audience: str = Audience.OWNER) -> None:
        """Say what this action was. One that never says so must change nothing, and leaves no entry."""
        entry = self.entry
        entry.kind, entry.data = fact.KIND, fact.model_dump(mode="json")
        entry.audience = audience
        entry.names.update({character.id: character.name for character in about})

    def record_quietly(self, fact: Fact, /, *about: Named, audience: str = Audience.OWNER) -> None:
        """With nothing changed, it leaves no entry."""
        if self.entry.changes:
            self.record(fact, *about, audience=audience)
            self.keep_quiet()

    def keep_quiet(self) -> None:
        """Out of the feed and out of undo."""
        self.entry.quiet = True

    def leave_undo_to_gm(self) -> None:
        self.entry.gm_undoes = True

    def then_go(self, path: str) -> None:
        self.entry.then_go = path

    def set(self, row: Row, **values: Any) -> None:
        """Foreign keys go by their ids, as in `seat_id`."""
        before = {
            field: getattr(row, field) for field, value in values.items() if getattr(row, field) != value
        }
        audiences = {field: row.seen_by(field) for field in before}
        for field in before:
            setattr(row, field, values[field])
        update(row, before)
        for field, value in before.items():
            change = self._note(row, field, stored(value), stored(values[field]))
            # Those from whom it has just been hidden must hear of that, or their page would keep it.
            change["audience"] = max(change["audience"], audiences[field], key=reach)

    def add(self, *rows: Row) -> None:
        self.insert(rows)
        for row in rows:
            self._note(row, "", None, stored_values(row))

    def add_whole(self, characters: Iterable[Row], parts: Iterable[Row]) -> None:
        """New characters with all the rows of their sheets."""
        characters = list(characters)
        self.insert([*characters, *parts])
        for character in characters:
            self._note(character, "", None, stored_values(character))["whole"] = True

    def remove(self, *rows: Row) -> None:
        for model, alike in groupby(rows, lambda row: type(row)):
            ids = []
            for row in alike:
                self.remove(*dependants(row))
                self._note(row, "", stored_values(row), None)
                ids.append(row.id)
            model._base_manager.filter(id__in=ids).delete()

    def remove_whole(self, characters: Sequence[Row]) -> None:
        """Takes back `add_whole`. The rows of their sheets go unlisted, so nothing can put them back."""
        if not characters:
            return
        for rows in _dependants_by_kind(characters):
            if (sample := rows.first()) and not sample.subject_id:  # such as their places in encounters
                self.remove(*rows)
        for character in characters:
            self._note(character, "", stored_values(character), None)
        type(characters[0])._base_manager.filter(id__in=[each.id for each in characters]).delete()

    def insert(self, rows: Iterable[Row]) -> None:
        """How `add` and `add_whole` save their rows."""
        by_model: dict[type[Row], list[Row]] = {}
        for row in rows:
            by_model.setdefault(type(row), []).append(row)
        for model, batch in by_model.items():
            if len(batch) == 1:  # such as the mark that half of all rolls leave
                insert(batch[0])
            else:
                model._base_manager.bulk_create(batch)

    def _note(self, row: Row, field: str, before: Any, after: Any) -> Change:
        change = Change(
            row=row.journal_name(),
            id=row.id,
            field=row.journal_field(field),
            before=before,
            after=after,
            name=str(getattr(row, row.NAMED_BY, "")),
            subject=row.subject_id,
            audience=row.seen_by(field),
        )
        if field in row.ACCESS_FIELDS if field else any(getattr(row, name) for name in row.ACCESS_FIELDS):
            change["access"] = True
        if row.subject_id:
            self.entry.names.setdefault(row.subject_id, "")
        self.entry.changes.append(change)
        return change
