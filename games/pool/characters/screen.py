"""The pool game's characters as its parts read them: one on a sheet, or the party on the panel."""

from functools import cached_property

from django.db.models import prefetch_related_objects

from games.pool.characters.characters import competences_of, still_to_choose
from games.pool.screen import PoolScreen
from screens.panel import Panel
from screens.sheet import Sheet
from sheets.models import Character


class CharacterScreen(PoolScreen, Sheet):
    @cached_property
    def competences(self) -> set[str]:
        prefetch_related_objects([self.character], "competences", "resources")
        return competences_of(self.character)

    @property
    def unchosen(self) -> int:
        return still_to_choose(self.universe, self.competences)


class PartyScreen(PoolScreen, Panel):
    @cached_property
    def party(self) -> list[Character]:
        characters = super().party
        prefetch_related_objects(characters, "competences", "resources")
        return characters
