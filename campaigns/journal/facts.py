"""What an entry says happened: codes, numbers and what people typed, put into words only when read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from pydantic import BaseModel, ConfigDict

if TYPE_CHECKING:
    from collections.abc import Iterable

    from campaigns.journal.changes import Change
    from campaigns.journal.highlights import Highlight
    from campaigns.journal.kinds import Line
    from campaigns.journal.moments import Moment
    from campaigns.models import Entry
    from campaigns.viewer import Viewer


class Stored(BaseModel):
    """Typed data that is kept as JSON. Its field names are part of the campaign file's format."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Fact(Stored):
    """One kind of entry."""

    KIND: ClassVar[str]  # stored, so it never changes
    IS_RESULT: ClassVar[bool] = False  # it takes over the result card of the characters concerned
    SKIPS_RESULT_CARD: ClassVar[bool] = False  # even that of whoever did it
    UNDOABLE: ClassVar[bool] = True
    STALE_TOPICS: ClassVar[tuple[str, ...]] = ()  # what it outdates, beyond the rows that it changes
    TAKES_ANSWERS: ClassVar[bool] = False  # undoing it offers to undo what was done with the rows it added
    EXPLAINS_CHANGES: ClassVar[bool] = False  # its line already gives each before and after

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        """`entry` may be the copy that an undo or a reveal keeps, so this must not look up its rows."""
        raise NotImplementedError

    def highlights(self, entry: Entry, viewer: Viewer) -> Iterable[Highlight]:
        """What the recap says of it, to a viewer who may see the entry."""
        return ()

    def moments(self, entry: Entry, viewer: Viewer) -> Iterable[Moment]:
        """Those that its changes do not tell. Read them with `moments_of`, which keeps the secrets."""
        return ()

    def why(self, change: Change) -> str:
        """The cause of one of its changes, in a word or two, as a sheet shows it: "projected"."""
        return ""

    def occasion(self) -> str:
        """When that was, if the game session does not say it: "at home"."""
        return ""

    def undone_with(self, entry: Entry) -> list[Entry]:
        """The later entries that rest on this one and are undone with it, besides those that follow it."""
        return []

    def session_number(self) -> int | None:
        """The game session that it belongs to, if it can be written after that one is over."""
        return None

    def aim(self) -> int | None:
        """What set its chance, such as a rating or a number of dice, which correcting it must not change."""
        return None

    def attempt(self) -> tuple[str, str] | None:
        """Who rolled what, as a character's id and a key, if rolling it again after an undo is labelled."""
        return None


KINDS: dict[str, type[Fact]] = {}


def register(*facts: type[Fact]) -> None:
    for fact in facts:
        if KINDS.setdefault(fact.KIND, fact) is not fact:
            raise ValueError(f"Two kinds of entry are called {fact.KIND}.")
