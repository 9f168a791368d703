"""The Conductor's panel."""

from functools import cached_property
from typing import ClassVar

from django.db.models import prefetch_related_objects

from games.pool.challenges import challenges
from games.pool.challenges.chances import USUAL_NEEDS, Odds, Pool, pool_of
from games.pool.challenges.choices import Choice
from games.pool.challenges.views import HELP_DICE, NEEDS
from games.pool.characters.characters import competences_of
from games.pool.screen import PoolScreen
from rolls.models import Proposal
from rules.pool import words
from rules.pool.universe import Skill
from rules.text import sort_key
from screens.panel import Card, Panel
from screens.screen import Part
from sheets.access import party
from sheets.models import Character

_NUMBERS = "campaign character competence resource"


class PoolPanel(PoolScreen, Panel):
    template = "pool/panel/panel.html"
    follow_a_form = ("task-odds",)
    parts: ClassVar[dict[str, Part]] = Panel.parts | {
        "party": Part("panel/party.html", "character resource competence presence seat"),
        "waiting": Part(
            "pool/panel/waiting.html", f"ask rejoin seat entry waitingchallenge proposal {_NUMBERS}"
        ),
        "who-has": Part("pool/panel/who_has.html", "campaign character competence"),
        "task": Part("pool/panel/task.html", "campaign character"),
        "task-odds": Part("pool/panel/task.html#odds", _NUMBERS),
        "end": Part(
            "pool/panel/end.html",
            "resource waitingchallenge ask proposal",
            dialog="End session {screen.campaign.session_number}",
        ),
    }

    @cached_property
    def party(self) -> list[Character]:
        characters = super().party
        prefetch_related_objects(characters, "competences", "resources")
        return characters

    def card(self, character: Character) -> Card:
        card = super().card(character)
        card.summary = ", ".join(sorted(competences_of(character), key=sort_key))
        return card

    @property
    def who_has(self) -> list[tuple[Skill, list[bool]]]:
        """For each skill, whether each of the party is competent."""
        held = [competences_of(character) for character in self.party]
        skills = sorted(self.universe.skills, key=lambda skill: sort_key(skill.name))
        return [(skill, [skill.name in names for names in held]) for skill in skills]

    @cached_property
    def task(self) -> Skill | None:
        return next((skill for skill in self.universe.skills if skill.name == self.asked("skill")), None)

    @property
    def task_faces(self) -> list[str]:
        return words.faces(self.universe.table(self.asked("skill")))

    @property
    def needs(self) -> list[int]:
        return sorted({*USUAL_NEEDS, self.typed(NEEDS, "needs") or 1})

    @property
    def task_odds(self) -> list[tuple[Character, Pool, list[Odds]]]:
        help_dice = self.typed(HELP_DICE, "help_dice") or 0
        pools = [(each, pool_of(self.universe, each, self.asked("skill"), help_dice)) for each in self.party]
        return [(each, pool, [pool.odds(needs) for needs in self.needs]) for each, pool in pools]

    @cached_property
    def choices(self) -> list[Choice]:
        return [Choice(row) for row in challenges.waiting(self.viewer)]

    @property
    def proposals(self) -> list[tuple[Character, str, Pool]]:
        skills = [skill.name for skill in self.universe.skills]
        rows = Proposal.objects.filter(character__in=party(self.viewer), skill__in=skills)
        rows = rows.prefetch_related("character__competences", "character__resources")
        return [
            (row.character, row.skill, pool_of(self.universe, row.character, row.skill))
            for row in rows.order_by("character__name")
        ]

    @property
    def unfinished(self) -> list[str]:
        return [
            *super().unfinished,
            *(f"{character.name}’s proposal of {skill}" for character, skill, _ in self.proposals),
            *(f"{each.row.character.name}’s {each.row.throw['key']} challenge" for each in self.choices),
        ]

    @property
    def shortfalls(self) -> dict[str, list[str]]:
        """For each resource that somebody is short of, what a refill would do."""
        short: dict[str, list[str]] = {}
        for character in self.party:
            for each in character.resources.all():
                if each.current < each.maximum:
                    short.setdefault(each.name, []).append(
                        f"{character.name} {each.current} → {each.maximum}"
                    )
        return short
