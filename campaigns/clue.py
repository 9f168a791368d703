"""What finds a handout or a passage, as a game understands it."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from collections.abc import Sequence

    from campaigns.journal.draft import Draft
    from sheets.models import Character


class Clue(Protocol):
    @property
    def label(self) -> str: ...

    def can_try(self, character: "Character") -> bool: ...

    def is_found_by(self, character: "Character") -> bool: ...

    def judge(self, draft: "Draft", characters: "Sequence[Character]") -> None:
        """Records the attempt, where the game's rules make something of it."""
