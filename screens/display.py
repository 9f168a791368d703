"""The read-only page for a TV."""

from functools import cached_property
from typing import ClassVar

from campaigns.journal.feed import latest_results
from campaigns.journal.item import Item
from campaigns.paths import path_to
from screens import turns
from screens.case import reading_parts
from screens.screen import Part, Screen
from sheets.access import by_name
from sheets.models import Character

SHOWN = 4


class Display(Screen):
    name = "display"
    template = "display.html"
    parts: ClassVar[dict[str, Part]] = reading_parts.DISPLAY_PARTS | {
        **turns.TABLE,
        "heading": Part("display.html#heading", "journal"),
        "rolls": Part("display.html#rolls", "journal"),
        "party": Part("display.html#party", "journal"),
    }

    @cached_property
    def path(self) -> str:
        return path_to(self.name, self.campaign.display_token)

    @property
    def stream_path(self) -> str:
        return path_to("display-stream", self.campaign.display_token)

    @cached_property
    def party(self) -> list[Character]:
        """Those who are played. What the GM has only prepared stays off the wall."""
        return by_name(self.campaign.characters.filter(retired=False).exclude(seat=None))

    @property
    def rolls(self) -> list[tuple[Item, Character | None]]:
        """The latest, each with the member of the party whom its line names."""
        return [(item, self._roller(item)) for item in latest_results(self.viewer, SHOWN)]

    def _roller(self, item: Item) -> Character | None:
        return next((each for each in self.party if item.entry.names.get(each.id) == item.line.who), None)
