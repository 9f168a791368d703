"""What the GM's panel has in either game."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import devices, seats
from campaigns.addresses import phone_origins
from campaigns.journal.kinds import FollowUp
from campaigns.live.presence import connected_seats
from campaigns.models import Audience, Operation, Rejoin, Role, Seat
from campaigns.paths import path_to
from rolls.calls import CallCard, cards
from rolls.models import Ask
from rules.resources import shown_resource
from screens import search, turns
from screens.case import panel_parts
from screens.discord import parts as discord
from screens.notebook import parts as notebook
from screens.screen import Part
from screens.vitals import ShowsVitals, Vital, vitals_of
from sheets.access import all_playable, by_name, played_character
from sheets.models import Character, Note
from sheets.notes import note_of


@dataclass
class Card:
    character: Character
    vitals: list[Vital]
    presence: str
    warnings: list[str] = field(default_factory=list)
    summary: str | None = None  # an empty one keeps its place, to be filled by a push
    inside: FollowUp | None = None  # opens what the card has no room for
    actions: list[FollowUp] = field(default_factory=list)


class Panel(ShowsVitals):
    name = "panel"
    parts: ClassVar[dict[str, Part]] = (
        search.PARTS
        | panel_parts.PARTS
        | {
            **turns.PANEL,
            "heading": Part("panel/heading.html", "campaign"),
            "invite-command": Part("panel/invite_command.html", "seat kind:joined"),
            "party": Part("panel/party.html", "character condition operative presence seat"),
            "rejoins": Part("panel/rejoins.html", "rejoin seat"),
            "calls": Part("panel/calls.html", "character seat gamesession kind:reveal", sent_on=[Ask]),
            "result": Part("journal/result.html"),
            "own-dice": Part("sheet/own_dice.html", "seat"),
            "journal": Part("journal/feed.html", "gamesession"),
            **notebook.PANEL,
            **discord.PANEL,
            "invite": Part(
                "panel/invite.html",
                "invitation seat kind:joined rejoin campaign",
                dialog=gettext_lazy("Invite players"),
            ),
            "seats": Part(
                "panel/seats.html",
                "seat seatholder kind:joined character presence campaign",
                dialog=gettext_lazy("Seats and characters"),
                context=lambda panel: {"seats": devices.on_seats(panel.players)},
            ),
            "settings": Part("panel/settings.html", "campaign", dialog=gettext_lazy("Campaign settings")),
            "tv": Part("panel/tv.html", "campaign", dialog=gettext_lazy("Table display")),
            "award": Part("panel/award.html", "character", dialog=gettext_lazy("Award or take points")),
            "private": Part("panel/private.html", "note", dialog="{screen.chosen.name}"),
        }
    )
    filed_parts = ("operations", "notes", "handouts")  # they show what `operation` holds

    @cached_property
    def operation(self) -> Operation | None:
        """The one that is open in the case file."""
        return notebook.opened_operation(self)

    @cached_property
    def characters(self) -> list[Character]:
        return by_name(all_playable(self.viewer))

    @cached_property
    def party(self) -> list[Character]:
        return [character for character in self.characters if not character.is_npc and not character.retired]

    @cached_property
    def chosen(self) -> Character:
        return played_character(self.viewer, self.asked("character"))

    @cached_property
    def connected(self) -> set[str]:
        return connected_seats(self.campaign.id)

    def card(self, character: Character) -> Card:
        vitals = vitals_of(self.viewer, character)
        self.annotate(vitals, character)
        return Card(character, vitals, self._presence(character))

    def _presence(self, character: Character) -> str:
        if character.seat_id is None:
            return "unclaimed"
        if character.seat_id == self.viewer.seat_id:
            return "on paper"
        return "online" if character.seat_id in self.connected else "away"

    def cards_of(self, characters: list[Character]) -> list[Card]:
        prefetch_related_objects(characters, "resources")
        return [self.card(character) for character in characters]

    @cached_property
    def cards(self) -> list[Card]:
        return self.cards_of(self.party)

    @property
    def awards(self) -> dict[str, str]:
        """What can be given to or taken from several at once."""
        return {
            f"resource:{vital.name}": shown_resource(vital.name)
            for card in self.cards
            for vital in card.vitals
        }

    @cached_property
    def calls(self) -> list[CallCard]:
        return cards(self.viewer, self.characters)

    @property
    def unfinished(self) -> list[str]:
        """What would go on waiting if the game session ended now."""
        return [
            _("the call for %(title)s") % {"title": card.title} for card in self.calls if card.outstanding
        ]

    @cached_property
    def players(self) -> list[Seat]:
        return list(seats.seated(self.campaign).filter(role=Role.PLAYER))

    @cached_property
    def rejoins(self) -> list[Rejoin]:
        return list(seats.waiting_rejoins().filter(seat__campaign=self.campaign))

    @cached_property
    def origins(self) -> list[str]:
        assert self.request
        return phone_origins(self.request)

    def _addresses(self, path: str) -> list[str]:
        assert self.request
        return [origin + path for origin in self.origins] or [self.request.build_absolute_uri(path)]

    @property
    def join_addresses(self) -> list[str]:
        return self._addresses(path_to("join", self.campaign.invitation.link_code))

    @property
    def display_addresses(self) -> list[str]:
        token = self.campaign.display_token
        return self._addresses(path_to("display", token)) if token else []

    @cached_property
    def note(self) -> Note:
        return note_of(self.campaign, None, Audience.GM)

    @cached_property
    def note_on_chosen(self) -> Note:
        return note_of(self.campaign, self.chosen, Audience.GM)
