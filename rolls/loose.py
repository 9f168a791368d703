"""Dice that test nothing, such as 2D6+1."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rolls import secrecy
from rules.dice import Expression
from rules.errors import Refused
from rules.text import as_sum, signed
from sheets.models import Character


class LooseRoll(secrecy.Roll):
    KIND = "loose"

    dice: str
    faces: list[int]
    bonus: int
    total: int

    def title(self) -> str:
        return self.dice

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        parts = as_sum(self.faces)
        if self.bonus:
            parts += f" {signed(self.bonus)}"
        total = str(self.total).replace("-", "−")
        rolled = _("rolled %(dice)s") % {"dice": parts}
        return Line(self.dice, ", ".join(entry.names.values()), figure=total, notes=[rolled])


def roll(draft: Draft, character: Character | None, typed: str, secret: bool) -> None:
    try:
        expression = Expression.parse(typed)
    except Refused as refusal:
        raise Refused(str(refusal), "expression") from None
    if not expression.count:
        raise Refused(_("Name at least one die, as in 1D6."), "expression")
    rolled = expression.roll(draft.dice, str(expression))
    fact = LooseRoll(
        dice=str(expression), faces=list(rolled.faces), bonus=expression.bonus, total=rolled.total
    )
    secrecy.record_roll(draft, fact, [character] if character else [], secret)


FACTS = (LooseRoll,)
