"""The Conductor's panel."""

from dataclasses import replace
from typing import ClassVar

from games.pool.challenges import panel_parts
from games.pool.characters.characters import competences_of
from games.pool.characters.screen import PartyScreen
from rules.text import sort_key
from screens import turns
from screens.panel import Card, Panel
from screens.screen import Part
from sheets.models import Character


class PoolPanel(PartyScreen):
    template = "pool/panel/panel.html"
    follow_a_form = ("task-odds",)
    parts: ClassVar[dict[str, Part]] = {
        **Panel.parts,
        **panel_parts.PARTS,
        **turns.OWN_ORDER,
        "calls": replace(Panel.parts["calls"], while_shown="campaign competence"),
        "party": Part("panel/party.html", "character condition competence presence seat"),
    }

    def card(self, character: Character) -> Card:
        card = super().card(character)
        card.summary = ", ".join(sorted(competences_of(character), key=sort_key)) or None
        return card

    @property
    def unfinished(self) -> list[str]:
        return [*super().unfinished, *panel_parts.unfinished(self)]
