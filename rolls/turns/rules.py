"""What a game may add to the order of turns. With nothing added, the order is the GM's own."""

from collections.abc import Sequence
from enum import StrEnum

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from rolls.models import Fight, Fighter
from sheets.models import Character


class Look(StrEnum):
    """How somebody is doing, as anyone can see."""

    WELL = ""
    HURT = "hurt"
    DOWN = "down"  # their turns are skipped

    @property
    def label(self) -> str:
        if self is Look.WELL:
            return ""
        return _("hurt") if self is Look.HURT else _("down")


class TurnRules:
    def speeds(self, characters: Sequence[Character]) -> dict[str, int]:
        """By id. The highest goes first."""
        return {}

    def looks(self, characters: Sequence[Character]) -> dict[str, Look]:
        return {}

    def has_moved(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether they are known to have spent this round's action."""
        return False

    def end_round(self, draft: Draft, characters: Sequence[Character]) -> None:
        pass

    def leave(self, draft: Draft, characters: Sequence[Character]) -> None:
        """They are out of the fight, or it is over."""
