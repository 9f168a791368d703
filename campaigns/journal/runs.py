"""Edits that one person makes to one sheet in a row are one line in the feed.

Each is still an entry, with its own undo and its own line in the character's history. All but the first
of a run hold the first one's id in `follows`.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import ngettext

from campaigns.journal.edits import Edit
from campaigns.journal.item import Item
from campaigns.journal.kinds import Line, listed_changes, names_for
from campaigns.models import Audience, Entry
from campaigns.models.journal import IS_SEQUEL
from campaigns.viewer import Viewer

LONGEST_PAUSE = timedelta(minutes=5)
_MOST_LISTED = 3


def carry_on(entry: Entry) -> None:
    """Joins a new entry to the run before it. What its readers cannot see does not end a run."""
    if entry.kind != Edit.KIND or entry.quiet or entry.follows or len(entry.names) != 1:
        return
    [subject] = entry.names
    about = Entry.objects.filter(subjects__subject=subject, quiet=False).order_by("-subjects__seq")
    last = about.filter(audience__in=[entry.audience, Audience.PUBLIC]).first()
    if (
        last
        and (last.kind, last.seat_id, last.audience) == (entry.kind, entry.seat_id, entry.audience)
        and len(last.names) == 1
        and last.seq >= entry.campaign.session_first_seq
        and entry.created - last.created < LONGEST_PAUSE
        and not last.imported
    ):
        entry.follows = last.follows or last.id


def without_earlier_edits(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """A run stands in the feed where its latest edit does."""
    later = Entry.objects.filter(campaign=OuterRef("campaign"), kind=Edit.KIND, seq__gt=OuterRef("seq"))
    same_run = later.filter(IS_SEQUEL, follows__in=[OuterRef("id"), OuterRef("follows")])
    return entries.filter(~Q(kind=Edit.KIND) | ~Exists(same_run))


@dataclass
class Run(Item):
    """Its entry is the latest edit that stands, so that Undo takes back one change at a time."""

    edits: list[Entry] = field(default_factory=list)

    @property
    def element_id(self) -> str:
        return f"e-{self.entry.follows or self.entry.id}"

    @cached_property
    def line(self) -> Line:
        changes = [change for edit in self.edits for change in listed_changes(edit, self.viewer)]
        if len(self.edits) < 2 or len(changes) < 2:
            return super().line
        what = ngettext("%(count)d change", "%(count)d changes", len(changes)) % {"count": len(changes)}
        if len(changes) > _MOST_LISTED:
            changes = [f"… {latest}" for latest in listed_changes(self.entry, self.viewer)[:1]]
        return Line(what, names_for(self.entry, self.viewer), details=changes)


def whole_run(entry: Entry, viewer: Viewer) -> Item:
    """The feed's line for any entry, even one that later edits have joined."""
    if entry.kind != Edit.KIND:
        return Item(entry, viewer)
    first = entry.follows or entry.id
    later = Q(IS_SEQUEL, campaign=entry.campaign_id, kind=Edit.KIND, follows=first)
    edits = Entry.objects.filter(Q(id=first, campaign=entry.campaign_id, kind=Edit.KIND) | later)
    run = sorted(edits.select_related("seat"), key=lambda edit: edit.seq)
    shown = [edit for edit in run if not edit.undone] or run
    return Run(shown[-1], viewer, edits=shown)


def ending_with(item: Item) -> Item:
    """The same for an entry that none follows, which takes no query if it stands alone."""
    return whole_run(item.entry, item.viewer) if item.entry.follows else item
