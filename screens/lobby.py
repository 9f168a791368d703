"""Where a player claims, makes or picks a character."""

from functools import cached_property
from typing import ClassVar

from screens.screen import Part, Screen
from sheets.access import by_name, playable
from sheets.characters import claimable
from sheets.models import Character


class Lobby(Screen):
    name = "lobby"
    template = "lobby.html"
    parts: ClassVar[dict[str, Part]] = {"choices": Part("lobby.html#choices", "journal")}

    @cached_property
    def own(self) -> list[Character]:
        return by_name(playable(self.viewer).filter(seat=self.viewer.seat))

    @cached_property
    def fallen(self) -> set[str]:
        return set(self.campaign.played.fallen(self.viewer))

    @cached_property
    def free(self) -> list[Character]:
        return by_name(claimable(self.campaign))
