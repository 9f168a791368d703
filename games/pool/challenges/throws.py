"""What one character's dice came to, as the journal keeps it. No rule is consulted to read it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.facts import Stored
from campaigns.journal.kinds import Line
from rules.pool import words
from rules.pool.challenge import Challenge, Whole
from rules.pool.table import Effect


class Die(Stored):
    number: int
    success_halves: int  # with any upgrade that was paid for
    critical_halves: int
    fumble_halves: int

    @property
    def shown(self) -> tuple[int, str, str]:
        """Its number, what it gives, and its tone."""
        gives = words.gives(self.success_halves, self.critical_halves, self.fumble_halves)
        if self.fumble_halves:
            return self.number, gives, "bad"
        return self.number, gives, "good" if self.critical_halves else ""


def dice_of(challenge: Challenge) -> list[Die]:
    fallen = zip(challenge.dice, challenge.success_halves, challenge.faces, strict=True)
    return [
        Die(
            number=number,
            success_halves=halves,
            critical_halves=face.critical_halves,
            fumble_halves=face.fumble_halves,
        )
        for number, halves, face in fallen
    ]


class Triggered(Stored):
    """A whole Critical or Fumble that took effect, in the Universe's words of the time."""

    critical: bool
    words: str
    changes: dict[str, int]


def triggered(wholes: Iterable[Whole]) -> list[Triggered]:
    return [
        Triggered(critical=each.good, words=each.effect.words, changes=each.effect.changes) for each in wholes
    ]


def in_words(effects: Iterable[Triggered]) -> list[str]:
    """Those that are alike share a line."""
    said = Counter(
        words.whole(each.critical, Effect.model_construct(words=each.words, changes=each.changes))
        for each in effects
    )
    return [text if count == 1 else f"{count} × {text}" for text, count in said.items()]


class Throw(Stored):
    character: str
    who: str
    needs: int
    without_competence: bool = False
    help_dice: int = 0
    helper: str = ""
    dice: list[Die]
    successes: int
    criticals: int
    fumbles: int
    outcome: Literal["beaten", "failed", "upgrade-offered"]
    spent: dict[str, int] = {}
    effects: list[Triggered] | None = None  # None while they wait for a choice

    def line(self, skill: str) -> Line:
        outcome, tone = self._verdict()
        line = Line(skill, self.who, outcome, str(self.successes), tone, self._notes())
        line.dice = [die.shown for die in self.dice]
        if self.effects:
            line.details = in_words(self.effects)
        elif self.effects is not None and (self.criticals or self.fumbles):
            line.details = [_("No effects taken")]
        return line

    def _verdict(self) -> tuple[str, str]:
        if self.outcome == "beaten":
            return _("Beaten"), "good"
        if self.outcome == "failed":
            return _("Failed"), "bad"
        return _("Upgrade offered"), "accent"

    def _notes(self) -> list[str]:
        notes = [words.tally(self.successes, self.needs)]
        if self.without_competence:
            notes.append(_("without Competence Dice"))
        if self.help_dice:
            notes.append(words.help_given(self.help_dice, self.helper))
        if self.spent:
            notes.append(_("upgraded for %(cost)s") % {"cost": words.amounts(self.spent)})
        return notes
