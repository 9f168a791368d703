"""Finding lines in the journal. Entries hold no wording, so it is the viewer's own lines that are read."""

from functools import cached_property

from campaigns.journal.feed import PAGE_SIZE, Page, readable
from campaigns.journal.item import Item
from campaigns.viewer import Viewer
from rules.text import folded

MOST_READ = 1000  # in one request; the page then offers to look further back


class Found(Item):
    """A line that may be on the page in the feed too."""

    @property
    def element_id(self) -> str:
        return f"f-{self.entry.id}"

    @cached_property
    def undo_path(self) -> str:
        """A player's one Undo is in the feed, where it is clear which action is their latest."""
        return super().undo_path if self.viewer.is_gm else ""

    @cached_property
    def text(self) -> str:
        line = self.line
        return folded(" ".join([line.figure, line.who, line.what, line.outcome, *line.small_print]))


def search(viewer: Viewer, words: str, subject_id: str = "", before: str = "") -> Page:
    """The newest lines that hold all of the words, whatever their case and accents."""
    wanted = folded(words).split()
    entries = readable(viewer, subject_id, before)[: MOST_READ + 1]
    found: list[Item] = []
    last_read = ""
    for count, entry in enumerate(entries.iterator(PAGE_SIZE * 4)):
        if len(found) == PAGE_SIZE or count == MOST_READ:
            return Page(found, last_read)
        item, last_read = Found(entry, viewer), entry.id
        if all(word in item.text for word in wanted):
            found.append(item)
    return Page(found, "")
