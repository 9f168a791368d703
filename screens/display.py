"""The read-only page for a TV."""

from functools import cached_property
from typing import ClassVar

from campaigns.journal.feed import latest_results
from campaigns.journal.item import Item
from campaigns.paths import path_to
from screens.screen import Part, Screen

SHOWN = 6


class Display(Screen):
    name = "display"
    template = "display.html"
    parts: ClassVar[dict[str, Part]] = {"rolls": Part("display.html#rolls", "journal")}

    @cached_property
    def path(self) -> str:
        return path_to(self.name, self.campaign.display_token)

    @property
    def stream_path(self) -> str:
        return path_to("display-stream", self.campaign.display_token)

    @cached_property
    def results(self) -> list[Item]:
        return latest_results(self.viewer, SHOWN)
