"""An undo and a reveal each keep a copy of the entry that they speak of, so that they read on their own."""

from typing import Any, Self

from pydantic import model_validator

from campaigns.journal.changes import Change
from campaigns.journal.facts import KINDS, Stored
from campaigns.models import Entry


class Quoted(Stored):
    kind: str
    data: dict[str, Any]
    changes: list[Change] = []
    own_dice: bool = False
    secret: bool = False
    revealed: bool = False

    @model_validator(mode="after")
    def _is_a_fact(self) -> Self:
        if self.kind not in KINDS:
            raise ValueError(f"no kind of entry is called {self.kind}")
        KINDS[self.kind].model_validate(self.data)
        return self

    def within(self, entry: Entry) -> Entry:
        """As an unsaved entry about the same characters as the one that quotes it."""
        return Entry(names=entry.names, seat_id=entry.seat_id, campaign_id=entry.campaign_id, **dict(self))
