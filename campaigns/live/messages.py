"""What an entry sends to an open page: fragments to morph in by id, and topics that have gone stale."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from django.template.loader import render_to_string
from django.utils import translation

from campaigns.journal import runs
from campaigns.journal.changes import changes_to
from campaigns.journal.facts import KINDS
from campaigns.journal.item import Item
from campaigns.journal.kinds import visible_changes
from campaigns.journal.moments import is_news_to_display
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer

LONGEST_REPLAY = 50
_MOST_SUBJECT_TOPICS = 200
EVERYTHING = "*"

# A page is "name" or "name:subject". Its pusher renders what is too urgent to wait for a second request.
Pusher = Callable[[Item, str], Iterable[str]]
PUSHERS: dict[str, Pusher] = {}
# Each says whether an entry changes something that a display shows.
WALL_NEWS: list[Callable[[Entry], bool]] = []


@dataclass(frozen=True)
class Listener:
    viewer: Viewer
    page: str
    language: str = field(default_factory=translation.get_language)  # that of the request which made it


def _event(html: str, cursor: str = "") -> bytes:
    data = "".join(f"data: {line}\n" for line in re.split(r"[\r\n]+", html))
    return f"id: {cursor}\n{data}\n".encode() if cursor else f"{data}\n".encode()


def stale_mark(topics: Iterable[str]) -> str:
    return f'<i data-stale="{" ".join(topics)}"></i>'


def stale_event(*topics: str) -> bytes:
    return _event(stale_mark(topics))


class Rendering:
    """One entry, rendered once for each audience that asks."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.sequels: list[Rendering] = []  # of what the same action set off
        self._shared: dict[Hashable, tuple[Item, str]] = {}
        self._pages: dict[Hashable, str] = {}

    @cached_property
    def reauthorise(self) -> bool:
        return any(change.get("access") for change in self.entry.changes)

    def event(self, listener: Listener) -> bytes:
        if html := self.html(listener):
            return _event(html, self.entry.id)
        return stale_event("moment") if self.shows_on_wall(listener.viewer) else b""

    def shows_on_wall(self, viewer: Viewer) -> bool:
        """A display hears of a death or a new name, though it may not read of the wound or the edit."""
        if viewer.seat is not None:
            return False
        return any(is_news(self.entry) for is_news in WALL_NEWS) or is_news_to_display(
            self.entry, viewer, self._amended
        )

    def reply(self, listener: Listener) -> str:
        """For the page that acted. A retry may bring it after later entries, so those are read again."""
        whole = [self, *self.sequels]
        viewer, seq = listener.viewer, whole[-1].entry.seq
        overtaken = seq < viewer.campaign.last_seq and viewer.entries().filter(seq__gt=seq).exists()
        return "".join(each.html(listener) for each in whole) + (
            stale_mark([EVERYTHING]) if overtaken else ""
        )

    def html(self, listener: Listener) -> str:
        if listener.language == translation.get_language():
            return self._html(listener)
        with translation.override(listener.language):
            return self._html(listener)

    def _html(self, listener: Listener) -> str:
        viewer, entry = listener.viewer, self.entry
        if not viewer.may_see_entry(entry):
            return ""
        own_action = viewer.seat_id == entry.seat_id
        concerned = viewer.owned.intersection(entry.names)
        audience = (listener.language, viewer.is_gm, viewer.seat is None, own_action, concerned)
        if audience not in self._shared:
            item = Item(entry, viewer)
            self._shared[audience] = item, self._feed_lines(item) + stale_mark(self._topics(item))
        item, shared = self._shared[audience]
        if (audience, listener.page) not in self._pages:
            name, _, subject_id = listener.page.partition(":")
            pushed = PUSHERS[name](item, subject_id) if name in PUSHERS else ()
            self._pages[audience, listener.page] = "".join(pushed)
        return self._pages[audience, listener.page] + shared

    @cached_property
    def _amended(self) -> list[Entry]:
        """Earlier entries that this one struck through or revealed."""
        ids = [change["id"] for change in changes_to(Entry, self.entry.changes)]
        return list(Entry.objects.filter(id__in=ids).select_related("seat").order_by("seq")) if ids else []

    def _feed_lines(self, item: Item) -> str:
        viewer = item.viewer
        amended = filter(viewer.may_see_entry, self._amended)
        lines = [{"item": runs.whole_run(entry, viewer), "new": False} for entry in amended]
        if not self.entry.quiet:
            lines.append({"item": runs.ending_with(item), "new": True})
        return "".join(render_to_string("journal/line.html", line) for line in lines)

    def _topics(self, item: Item) -> list[str]:
        """Each row that changed, alone and with its character ("rating:ID"), and the entry's kind.

        An undo outdates whatever the entries that it takes back did.
        """
        viewer = item.viewer
        topics = {"journal", *(f"journal:{subject}" for subject in self.entry.names if viewer.plays(subject))}
        for entry in self.entry, *filter(viewer.may_see_entry, self._amended):
            topics.update([f"kind:{entry.kind}", *KINDS[entry.kind].STALE_TOPICS])
        topics |= {f"moment:{each.character}" for each in item.moments if each.stamp.is_grave}
        narrower = viewer.campaign.played.topics
        for change in visible_changes(self.entry, viewer):
            for name in [change["row"], *(name for name, applies in narrower.items() if applies(change))]:
                topics |= {name, f"{name}:{change['subject']}"} if change["subject"] else {name}
        return sorted(topics) if len(topics) <= _MOST_SUBJECT_TOPICS else [EVERYTHING]


def catch_up(listener: Listener, cursor: str, up_to: int) -> bytes:
    """The events that a page has missed or, if that is simpler, word to read everything again."""
    entries = listener.viewer.entries().filter(seq__lte=up_to)
    seen = entries.filter(id=cursor).values_list("seq", flat=True).first() if cursor else 0
    newest_first = entries.filter(seq__gt=seen or 0).select_related("seat")[: LONGEST_REPLAY + 1]
    missed = [Rendering(entry) for entry in newest_first]
    if seen is None or len(missed) > LONGEST_REPLAY or any(rendering.reauthorise for rendering in missed):
        return _event(stale_mark([EVERYTHING]), missed[0].entry.id if missed else "")
    replay = b"".join(rendering.event(listener) for rendering in reversed(missed))
    if listener.viewer.seat is None and not missed:
        unread = listener.viewer.campaign.entries.filter(seq__gt=seen, seq__lte=up_to)
        latest_first = unread.exclude(audience=Audience.GM).order_by("-seq")
        if any(Rendering(entry).shows_on_wall(listener.viewer) for entry in latest_first):
            return stale_event("moment")
    return replay
