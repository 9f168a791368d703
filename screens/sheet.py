"""What a character's page has in either game."""

from functools import cached_property
from typing import ClassVar

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext_lazy

from campaigns.journal.feed import Page, page
from campaigns.models import Audience
from rolls.calls import Prompt, prompts_for, waiting
from rolls.models import Ask
from screens import greeting, moments, search, turns
from screens.case import news, reading_parts
from screens.notebook import parts as notebook
from screens.screen import Part
from screens.vitals import ShowsVitals, Vital, vitals_of
from sheets.access import played_character
from sheets.models import Character, Note
from sheets.models.character import Colour
from sheets.notes import note_of


class Sheet(ShowsVitals):
    name = "sheet"
    edit_template: ClassVar[str]
    parts: ClassVar[dict[str, Part]] = (
        search.PARTS
        | reading_parts.SHEET_PARTS
        | {
            **turns.TABLE,
            "heading": Part("sheet/heading.html", "character:{id} condition:{id} operative:{id} campaign"),
            "vitals": Part("sheet/vitals.html", "condition:{id} operative:{id}"),
            "result": Part("journal/result.html"),
            "moment": Part(
                "sheet/moment.html",
                "moment:{id} gamesession",
                while_shown="journal",
                context=moments.on_sheet,
            ),
            "own-dice": Part("sheet/own_dice.html", "seat"),
            "notes": Part("sheet/notes.html", "note:{id}"),
            **notebook.SHEET,
            **greeting.PARTS,
            "journal": Part("journal/feed.html", "gamesession"),
            "history": Part(
                "sheet/history.html",
                "journal:{id}",
                dialog=gettext_lazy("History of {screen.character.name}"),
            ),
            "identity": Part("sheet/identity.html", "character:{id}"),
            "retire": Part("sheet/edit_frame.html#retire", "character:{id}"),
        }
    )
    colours = tuple(Colour)

    @cached_property
    def character(self) -> Character:
        return played_character(self.viewer, self.subject_id)

    @cached_property
    def vitals(self) -> list[Vital]:
        prefetch_related_objects([self.character], "resources")
        vitals = vitals_of(self.viewer, self.character)
        self.annotate(vitals, self.character)
        return vitals

    @property
    def warnings(self) -> list[str]:
        """What ails the character, shown under their name."""
        return [condition for vital in self.vitals for condition in vital.conditions]

    @cached_property
    def history(self) -> Page:
        return page(self.viewer, subject_id=self.subject_id)

    @cached_property
    def note(self) -> Note:
        return note_of(self.campaign, self.character, Audience.OWNER)

    @cached_property
    def gm_note(self) -> Note | None:
        return note_of(self.campaign, self.character, Audience.GM) if self.viewer.is_gm else None

    @cached_property
    def calls(self) -> list[tuple[Ask, Prompt]]:
        return prompts_for(self.viewer, self.character)

    @cached_property
    def other_characters_asked(self) -> list[Character]:
        """For a player with several characters, so that no call waits unseen."""
        if not (others := self.viewer.owned - {self.subject_id}):
            return []
        asks = waiting(self.viewer).filter(character__in=others)
        return list({ask.character_id: ask.character for ask in asks}.values())

    @property
    def takes_news(self) -> bool:
        """Only its own player's looking makes a handout read."""
        return self.character.seat_id == self.viewer.seat_id and not self.campaign.archived

    @cached_property
    def arrivals(self) -> news.Arrivals | None:
        return news.arrivals(self.character) if self.takes_news else None
