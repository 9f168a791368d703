"""Each character's share of an entry, as the index from characters to entries holds it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from campaigns.journal.changes import Change
from campaigns.models import Entry, EntrySubject


class Share(NamedTuple):
    subject: str
    changed: str  # the kinds of row, each as `tag` writes it
    changes: list[Change] | None  # None where the entry's own list would do as well


def tag(row: str) -> str:
    return f"[{row}]"


def shares_of(subjects: Iterable[str], changes: Sequence[Change]) -> Iterator[Share]:
    by_subject = defaultdict(list)
    for change in changes:
        by_subject[change["subject"]].append(change)
    for subject in subjects:
        own = by_subject[subject]
        changed = "".join(dict.fromkeys(tag(change["row"]) for change in own))
        yield Share(subject, changed, own if 0 < len(own) < len(changes) else None)


def index_of(entry: Entry) -> list[EntrySubject]:
    return [
        EntrySubject(entry_id=entry.id, seq=entry.seq, **share._asdict())
        for share in shares_of(entry.names, entry.changes)
    ]
