"""What a shock can cost, written success/failure."""

import re
from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Expression, Rolled
from rules.errors import Refused
from rules.language import _, gettext_noop
from rules.percentile.rolls import Outcome
from rules.text import plain

_LONGEST_LOSS = 80


class Source(StrEnum):
    VIOLENCE = "violence"
    HELPLESSNESS = "helplessness"
    UNNATURAL = "unnatural"


@dataclass(frozen=True)
class Loss:
    on_success: Expression
    on_failure: Expression

    @classmethod
    def parse(cls, text: str) -> "Loss":
        sides = re.sub(r"^SAN:?|SAN$", "", plain(text[:_LONGEST_LOSS]).upper()).split("/")
        if len(text) > _LONGEST_LOSS or len(sides) != 2 or not all(side.strip() for side in sides):
            raise Refused(_("Write a SAN loss as success/failure, like 0/1D4 or 1/1D6."))
        return cls(*map(Expression.parse, sides))

    def __str__(self) -> str:
        return f"{self.on_success}/{self.on_failure}"

    def roll(self, result: Outcome, dice: Dice) -> Rolled:
        if result is Outcome.CRITICAL:
            rolled = Rolled((), self.on_success.least)
        elif result is Outcome.FUMBLE:
            rolled = Rolled((), self.on_failure.most)
        else:
            rolled = (self.on_success if result.succeeded else self.on_failure).roll(dice, _("SAN lost"))
        return Rolled(rolled.faces, max(0, rolled.total))

    def regain(self, dice: Dice, purpose: str) -> Rolled:
        """What destroying a creature that costs this much gives back."""
        rolled = self.on_success.roll(dice, purpose)
        return Rolled(rolled.faces, max(0, rolled.total))


@dataclass(frozen=True)
class Preset:
    name: str
    loss: Loss
    source: Source


PRESETS = tuple(
    Preset(name, Loss.parse(loss), source)
    for source, name, loss in (
        (Source.VIOLENCE, gettext_noop("Coming under fire"), "0/1"),
        (Source.VIOLENCE, gettext_noop("Finding a mangled body"), "0/1D4"),
        (Source.VIOLENCE, gettext_noop("Killing to stay alive"), "0/1D4"),
        (Source.VIOLENCE, gettext_noop("Killing someone defenceless"), "1/1D10"),
        (Source.HELPLESSNESS, gettext_noop("Trapped with no way out"), "0/1D4"),
        (Source.HELPLESSNESS, gettext_noop("Watching a friend suffer"), "0/1D6"),
        (Source.HELPLESSNESS, gettext_noop("Losing someone dear"), "1/1D8"),
        (Source.UNNATURAL, gettext_noop("A glimpse of the impossible"), "0/1D4"),
        (Source.UNNATURAL, gettext_noop("Face to face with a monster"), "1/1D6"),
        (Source.UNNATURAL, gettext_noop("Something vast takes notice"), "1D6/1D20"),
    )
)
