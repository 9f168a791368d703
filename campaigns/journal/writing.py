"""One action is one transaction and one entry."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from django.db import connection, transaction

from campaigns.journal import runs
from campaigns.journal.draft import Draft
from campaigns.journal.shares import shares_of
from campaigns.journal.watching import Watcher
from campaigns.live import hub
from campaigns.live.messages import Rendering
from campaigns.models import Campaign, Entry, EntrySubject, Seat, new_id
from campaigns.prepared import insert, prepared
from campaigns.viewer import Viewer
from rules.dice import AppDice, Dice, EnteredDice

# SQLite's own waiting for its one writer sleeps in steps; a lock hands over at once.
_sqlite_writer = threading.RLock()
_entries_with_key = prepared(Entry, "t.seat_id = %s AND t.key = %s")
_MOVE_ON = f"UPDATE {Campaign._meta.db_table} SET last_seq = %s WHERE id = %s"
_INDEX_SUBJECT = (
    f"INSERT INTO {EntrySubject._meta.db_table} (entry_id, seq, subject, changed, changes) "
    "VALUES (%s, %s, %s, %s, %s)"
)
WATCHERS: list[Watcher] = []


def one_writer() -> AbstractContextManager[object]:
    return _sqlite_writer if connection.vendor == "sqlite" else nullcontext()


def write(
    authorise: Callable[[], Viewer],
    act: Callable[[Draft], object],
    key: str,
    dice_for: Callable[[Viewer], Dice],
) -> tuple[Viewer, Rendering | None]:
    """Run `act` with the campaign to itself, then tell everyone. A repeated key returns the first entry.

    `authorise` must lock the campaign's row as it reads it.
    """
    with one_writer(), transaction.atomic():
        viewer = authorise()
        for earlier in _entries_with_key(viewer.seat_id, key):
            # If the database never confirmed its commit, nobody has been told of it.
            hub.announce(earlier)
            hub.publish(repeated := Rendering(earlier))
            return viewer, repeated
        draft = Draft(viewer, key, dice_for(viewer))
        act(draft)
        if not draft.entry.kind:
            assert not draft.entry.changes, "A change was made without saying what it was."
            return viewer, None
        entries = _append_all(draft)
    if any(change.get("access") for change in draft.entry.changes):
        viewer = Viewer(viewer.campaign, viewer.seat)
    rendering, *sequels = map(Rendering, entries)
    rendering.sequels = sequels
    for each in rendering, *sequels:
        hub.publish(each)
    return viewer, rendering


def write_as(seat: Seat, act: Callable[[Draft], object], dice: Dice | None = None) -> Entry | None:
    """For an action that no open page asked for, such as taking a seat."""

    def authorise() -> Viewer:
        return Viewer(Campaign.objects.select_for_update().get(id=seat.campaign_id), seat)

    _, rendering = write(authorise, act, new_id(), lambda viewer: dice or AppDice())
    return rendering.entry if rendering else None


def _append_all(first: Draft) -> list[Entry]:
    """The action's entry, then those of what it sets off, and lastly of the watchers."""
    _append(first)
    entries = [first.entry]

    def run(act: Callable[[Draft], object]) -> None:
        draft = Draft(first.viewer, new_id(), first.dice)
        typed_before = _typed(first.dice)
        act(draft)
        if draft.entry.kind:
            _append(draft, typed_before)
            entries.append(draft.entry)
        for later in draft.next_acts:
            run(later)

    for act in first.next_acts:
        run(act)
    for watcher in (*first.campaign.played.watchers, *WATCHERS):
        if any(map(watcher.is_concerned, entries)):
            run(partial(watcher.act, entries=entries))
    return entries


def _typed(dice: Dice) -> int:
    return dice.used if isinstance(dice, EnteredDice) else 0


def _append(draft: Draft, typed_before: int = 0) -> None:
    entry = draft.entry
    if _typed(draft.dice) > typed_before:
        entry.own_dice = True
    runs.carry_on(entry)
    insert(entry)
    draft.campaign.last_seq = entry.seq
    # Every action runs these two, and building them in the ORM was a tenth of a roll's time.
    with connection.cursor() as cursor:
        cursor.execute(_MOVE_ON, [entry.seq, entry.campaign_id])
        subjects = [
            (entry.id, entry.seq, subject, changed, own and connection.ops.adapt_json_value(own, None))
            for subject, changed, own in shares_of(entry.names, entry.changes)
        ]
        if len(subjects) == 1:  # nearly always; a batch has a cost of its own
            cursor.execute(_INDEX_SUBJECT, subjects[0])
        elif subjects:
            cursor.executemany(_INDEX_SUBJECT, subjects)
    hub.announce(entry)
