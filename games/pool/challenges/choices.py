"""A challenge whose dice have fallen, while it waits for an upgrade or a choice of effects."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.journal.facts import Stored
from games.pool.challenges.throws import dice_of
from games.pool.universe.history import present_name
from rolls.models import WaitingChallenge
from rules.language import labelled
from rules.pool import words
from rules.pool.challenge import Challenge, Offer
from rules.pool.table import Table
from sheets.models import Resource


class Fallen(Stored):
    """What a waiting row holds: the dice, and the table that they were rolled on."""

    skill: str
    table: Table
    resources: dict[str, str]  # the table's name for each, to the row's id, which outlasts a renaming
    needs: int
    dice: list[int]
    upgraded: list[int] = []

    def stored(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude_defaults=True)


@dataclass
class Choice:
    row: WaitingChallenge

    @cached_property
    def fallen(self) -> Fallen:
        return Fallen.model_validate(self.row.throw)

    @cached_property
    def _resources_by_old_name(self) -> dict[str, Resource]:
        now = {resource.id: resource for resource in self.row.character.resources.all()}
        return {name: now[key] for name, key in self.fallen.resources.items() if key in now}

    @property
    def resources(self) -> dict[str, Resource]:
        """Those that the character had when the dice fell and still has, under today's names."""
        return {resource.name: resource for resource in self._resources_by_old_name.values()}

    @property
    def has(self) -> dict[str, int]:
        return {name: resource.current for name, resource in self.resources.items()}

    @cached_property
    def challenge(self) -> Challenge:
        """On the table that it was rolled on, with resources under today's names."""
        fallen, kept = self.fallen, self._resources_by_old_name
        # An upgrade that was paid for stands, even if its resource has gone since.
        table = fallen.table.without(
            fallen.resources.keys() - kept.keys(), keep_upgrades=bool(fallen.upgraded)
        )
        table = table.renamed({name: resource.name for name, resource in kept.items()})
        return Challenge(table, fallen.needs, tuple(fallen.dice), tuple(fallen.upgraded))

    @property
    def upgrades(self) -> list[Offer]:
        """None in secret, since it is the player's choice."""
        return [] if self.row.secret else self.challenge.offers(self.has)

    @property
    def is_open(self) -> bool:
        """Whether anything is left to decide."""
        challenge = self.challenge
        return bool(self.upgrades or (challenge.wholes and (challenge.beaten or self.row.secret)))

    @cached_property
    def skill(self) -> str:
        """Looked up, since a renaming that changed the row would stand in the way of undoing the roll."""
        return present_name(self.row.character.campaign, self.fallen.skill, self.row.entry)

    @property
    def title(self) -> str:
        values = {"name": self.row.character.name, "skill": self.skill}
        if self.row.secret:
            return _("%(name)s’s secret %(skill)s challenge") % values
        return _("%(name)s’s %(skill)s challenge") % values

    @property
    def heading(self) -> str:
        sentence = _("%(name)s · secret") if self.row.secret else _("%(name)s is choosing")
        return sentence % {"name": self.row.character.name}

    @property
    def dice(self) -> list[tuple[int, str, str]]:
        return [die.shown for die in dice_of(self.challenge)]

    @property
    def tally(self) -> str:
        return words.tally(self.challenge.successes, self.challenge.needs)

    @property
    def summary(self) -> str:
        return labelled(self.skill, self.tally)

    @property
    def offers(self) -> list[tuple[str, str]]:
        """Each upgrade's dice, as the form sends them, and its cost."""
        return [(" ".join(map(str, offer.positions)), words.amounts(offer.cost)) for offer in self.upgrades]

    @property
    def effects(self) -> list[tuple[str, bool]]:
        """Each whole in words, and whether it starts ticked."""
        preselected = self.challenge.preselected
        return [
            (words.whole(whole.good, whole.effect), place in preselected)
            for place, whole in enumerate(self.challenge.wholes)
        ]
