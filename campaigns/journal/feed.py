"""Which entries the table's feed, a character's history and the result card show."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.journal import runs
from campaigns.journal.facts import KINDS
from campaigns.journal.item import Item
from campaigns.models import Entry
from campaigns.viewer import Viewer

PAGE_SIZE = 25


@dataclass
class Page:
    items: list[Item]
    older: str  # the id to ask for entries before, or empty at the start of the journal


def readable(viewer: Viewer, subject_id: str = "", before: str = "") -> QuerySet[Entry]:
    """Newest first, and older than the entry `before` if that is given."""
    entries = viewer.entries().filter(quiet=False).select_related("seat")
    if before:
        seq = viewer.entries().filter(id=before).values_list("seq", flat=True).first()
        if seq is None:
            raise Http404
        entries = entries.filter(seq__lt=seq)
    return entries.filter(subjects__subject=subject_id).order_by("-subjects__seq") if subject_id else entries


def _latest_steps(items: list[Item]) -> list[Item]:
    """A history keeps the earlier ones too."""
    latest: dict[str, Item] = {}
    carried_on = set()
    for item in items:
        item.has_later_step = item.entry.began in carried_on
        if item.entry.began and not item.entry.undone:
            carried_on.add(item.entry.began)
        latest.setdefault(item.element_id, item)
    return list(latest.values())


def page(viewer: Viewer, before: str = "", subject_id: str = "") -> Page:
    """A character's history has a line for each edit, and the table's feed one for each run of them."""
    entries = readable(viewer, subject_id, before)
    found = list((entries if subject_id else runs.without_earlier_edits(entries))[: PAGE_SIZE + 1])
    items = [Item(entry, viewer, subject_id) for entry in found[:PAGE_SIZE]]
    if not subject_id:
        items = [runs.ending_with(item) for item in items]
    return Page(_latest_steps(items), found[PAGE_SIZE - 1].id if len(found) > PAGE_SIZE else "")


def takes_result_card(entry: Entry, viewer: Viewer) -> bool:
    """Rolls do, and so do the viewer's own changes, to keep their Undo one tap away."""
    kind = KINDS[entry.kind]
    own = entry.seat_id == viewer.seat_id and not kind.SKIPS_RESULT_CARD
    return not entry.quiet and (kind.IS_RESULT or own)


def _is_result() -> Q:
    return Q(kind__in=[name for name, kind in KINDS.items() if kind.IS_RESULT])


def latest_result(viewer: Viewer, subject_id: str) -> Item | None:
    skipped = [name for name, kind in KINDS.items() if kind.SKIPS_RESULT_CARD]
    own = Q(seat=viewer.seat_id) & ~Q(kind__in=skipped)
    entry = readable(viewer, subject_id).filter(_is_result() | own).first()
    return Item(entry, viewer) if entry else None


def latest_results(viewer: Viewer, count: int) -> list[Item]:
    standing = readable(viewer).filter(_is_result(), undone=False).exclude(kind="undo")
    return _latest_steps([Item(entry, viewer) for entry in standing[:PAGE_SIZE]])[:count]
