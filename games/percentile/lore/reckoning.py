"""The rolls and SAN loss of one action with several parts, gathered for its single entry."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from games.percentile.lore.facts import Amount
from games.percentile.sanity import shocks
from games.percentile.sanity.facts import Aftermath
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance, Target
from games.percentile.skills.throws import Throw, throw
from rules.dice import Dice, Expression, Rolled
from rules.percentile import rolls
from rules.percentile.ability import Activity
from rules.percentile.lore import san_cost
from rules.percentile.rolls import Modifier
from rules.percentile.san_loss import Loss, Source
from sheets.models import Character


def plain_throw(
    draft: Draft,
    character: Character,
    chance: Chance,
    modifiers: Sequence[Modifier] = (),
    dice: Dice | None = None,
) -> Throw:
    """It marks no box, and takes no penalty from WP or exhaustion."""
    target = Target(rolls.target(chance.base, modifiers), list(modifiers), hopeless=False)
    return throw(draft, character, replace(chance, rating=None), target=target, to=Activity.ACT, dice=dice)


@dataclass
class Reckoning:
    draft: Draft
    character: Character
    throws: list[Throw] = field(default_factory=list)
    amounts: list[Amount] = field(default_factory=list)
    aftermath: Aftermath | None = None

    def as_fields(self) -> dict[str, Any]:
        """Those of a `Costly` fact."""
        return {
            "character": self.character.id,
            "who": self.character.name,
            "throws": self.throws,
            "amounts": self.amounts,
            "aftermath": self.aftermath,
        }

    def test(self, chance: Chance, modifiers: Sequence[Modifier] = ()) -> rolls.Outcome:
        self.throws.append(plain_throw(self.draft, self.character, chance, modifiers))
        return self.throws[-1].outcome

    def dice(self, secret: bool) -> Dice:
        """A player cannot be asked for dice that they may not know of."""
        return self.draft.app_dice() if secret and not self.draft.viewer.is_gm else self.draft.dice

    def roll(self, amount: Expression, purpose: str, of_san: bool = False, secret: bool = False) -> int:
        dice = self.dice(secret or (of_san and self.draft.campaign.hide_sanity))
        return self._note(amount, amount.roll(dice, purpose), of_san)

    def _note(self, amount: Expression, rolled: Rolled, of_san: bool) -> int:
        if rolled.faces:
            self.amounts.append(Amount(dice=str(amount), faces=list(rolled.faces), of_san=of_san))
        return rolled.total

    def lose_san(self, amount: int) -> None:
        """With all that follows from it. It marks no box of adaptation, and cannot be projected."""
        if amount > 0:
            self.aftermath = shocks.suffer(self.draft, self.character, amount, Source.UNNATURAL)
            self.draft.leave_undo_to_gm()

    def san_price(self, written: str) -> int:
        """What a tome's or ritual's SAN loss comes to, after the test if it calls for one."""
        san = chances.held(self.character, chances.SAN)
        if not written or san is None or not san.base:
            return 0
        cost = san_cost(written)
        if not isinstance(cost, Loss):
            return self.roll(cost, _("SAN lost"), of_san=True, secret=True)
        outcome = self.test(san)
        side = cost.on_success if outcome.succeeded else cost.on_failure
        return self._note(side, cost.roll(outcome, self.dice(secret=True)), of_san=True)
