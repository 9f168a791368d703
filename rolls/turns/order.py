"""Who is in a fight, in which order, and whose turn it is."""

from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from rolls.models import Fight, Fighter
from rolls.turns.rules import Look
from rules.errors import Refused

MOST_FIGHTERS = 100


class Order:
    def __init__(self, campaign: Campaign, fight: Fight) -> None:
        self.campaign, self.fight = campaign, fight
        self.rules = campaign.played.turns
        self.fighters = list(fight.fighters.select_related("character__operative"))
        self.by_id = {fighter.character_id: fighter for fighter in self.fighters}
        self.characters = [fighter.character for fighter in self.fighters]

    @classmethod
    def of(cls, campaign: Campaign) -> "Order | None":
        fight = Fight.objects.filter(campaign=campaign).first()
        return cls(campaign, fight) if fight else None

    @classmethod
    def running(cls, campaign: Campaign) -> "Order":
        if order := cls.of(campaign):
            return order
        raise Refused(_("Nobody is taking turns just now."))

    def fighter(self, character_id: str) -> Fighter:
        if character_id not in self.by_id:
            raise Refused(_("They are not taking turns just now."))
        return self.by_id[character_id]

    @cached_property
    def _looks(self) -> dict[str, Look]:
        return self.rules.looks(self.characters)

    def look(self, fighter: Fighter) -> Look:
        return Look.DOWN if fighter.character.retired else self._looks.get(fighter.character_id, Look.WELL)

    def standing(self, fighters: Sequence[Fighter]) -> list[Fighter]:
        return [fighter for fighter in fighters if self.look(fighter) is not Look.DOWN]

    def is_done(self, fighter: Fighter) -> bool:
        return fighter.done_in == self.fight.round

    @property
    def reached(self) -> Fighter | None:
        """Whose place the order has come to. If they have left, the first who has yet to act."""
        if self.fight.acting in self.by_id:
            return self.by_id[self.fight.acting]
        to_come = [each for each in self.standing(self.fighters) if not (self.is_done(each) or each.waiting)]
        return next(iter(to_come or self.fighters[-1:]), None)

    @property
    def acting(self) -> Fighter | None:
        return self.by_id.get(self.fight.stepping_in) or self.reached

    def before(self, fighter: Fighter) -> list[Fighter]:
        return self.standing(self.fighters[: self.fighters.index(fighter)])

    def after(self, fighter: Fighter) -> list[Fighter]:
        return self.standing(self.fighters[self.fighters.index(fighter) + 1 :])

    def still_to_come(self) -> list[Fighter]:
        """In this round. Whoever was stepped in on gets their turn back, unless they have used it."""
        if (reached := self.reached) is None:
            return []
        later = [each for each in self.after(reached) if not self.is_done(each)]
        if self.acting is reached or reached.waiting or self.rules.has_moved(self.fight, reached):
            return later
        return [*self.standing([reached]), *later]

    def upcoming(self) -> list[Fighter]:
        """The rest of this round, and all of the next."""
        return [*self.still_to_come(), *self.standing(self.fighters)]

    @property
    def next(self) -> Fighter | None:
        acting = self.acting
        return next((each for each in self.upcoming() if each is not acting), None)

    @property
    def can_go_back(self) -> bool:
        if self.fight.stepping_in in self.by_id:
            return True
        earlier_round = self.fight.round > 1 and self.standing(self.fighters)
        return self.reached is not None and bool(self.before(self.reached) or earlier_round)
