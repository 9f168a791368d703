"""The read-only page for a TV."""

from functools import cached_property
from typing import ClassVar

from campaigns.journal.feed import latest_results
from campaigns.journal.item import Item
from campaigns.journal.moments import Stamp
from campaigns.models import Role
from campaigns.paths import path_to
from screens import moments, turns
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
        "rolls": Part("display.html#rolls", "journal moment"),
        "party": Part("display.html#party", "journal moment"),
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
        played = self.campaign.characters.filter(retired=False).exclude(seat=None)
        return by_name(played.select_related("operative"))

    @property
    def cast(self) -> list[tuple[Character, Stamp | None]]:
        plights = self.campaign.played.plights(self.campaign, self.party)
        return [(each, plights.get(each.id)) for each in self.party if each.id not in self._succeeded]

    @cached_property
    def _succeeded(self) -> set[str]:
        """The fallen stay on the wall until their player has somebody else."""
        fallen = set(self.campaign.played.fallen(self.viewer))
        playing = {each.seat_id for each in self.party if each.id not in fallen}
        gm_seats = self.campaign.seats.filter(role=Role.GM).values_list("id", flat=True) if fallen else ()
        return {each.id for each in self.party if each.id in fallen and each.seat_id in {*playing, *gm_seats}}

    @cached_property
    def _latest(self) -> list[Item]:
        return latest_results(self.viewer, SHOWN)

    @cached_property
    def graves(self) -> list[moments.Grave]:
        """They have the wall until the next public roll."""
        return moments.on_display(self.viewer, self.party, self._latest[0].entry.seq if self._latest else 0)

    @property
    def rolls(self) -> list[tuple[Item, Character | None]]:
        """The latest, each with the member of the party whom its line names."""
        shown = self._latest[: SHOWN - 1] if self.graves else self._latest
        return [(item, self._roller(item)) for item in shown]

    def _roller(self, item: Item) -> Character | None:
        return next((each for each in self.party if item.entry.names.get(each.id) == item.line.who), None)
