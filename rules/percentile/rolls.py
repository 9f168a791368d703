"""The D100 test: its target, its outcome, and who wins when two are opposed."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.language import _, gettext_noop

LUCK = 50


class Outcome(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"

    @property
    def label(self) -> str:
        return _(_OUTCOMES[self])

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.CRITICAL, Outcome.SUCCESS)


_OUTCOMES = {
    Outcome.CRITICAL: gettext_noop("Critical success"),
    Outcome.SUCCESS: gettext_noop("Success"),
    Outcome.FAILURE: gettext_noop("Failure"),
    Outcome.FUMBLE: gettext_noop("Fumble"),
}


class Reason(StrEnum):
    """Why the rules modify a roll. What the table chooses itself has no reason."""

    LOW_WP = "low-wp"
    EXHAUSTED = "exhausted"
    UNTRAINED = "untrained"
    WEAPON = "weapon"
    AIMED = "aimed"
    CALLED_SHOT = "called-shot"
    PINNED = "pinned"
    SURPRISE = "surprise"

    @property
    def label(self) -> str:
        return _(_REASONS[self])


_REASONS = {
    Reason.LOW_WP: gettext_noop("Low WP"),
    Reason.EXHAUSTED: gettext_noop("Exhausted"),
    Reason.UNTRAINED: gettext_noop("untrained"),
    Reason.WEAPON: gettext_noop("weapon"),
    Reason.AIMED: gettext_noop("aimed"),
    Reason.CALLED_SHOT: gettext_noop("called shot"),
    Reason.PINNED: gettext_noop("pinned target"),
    Reason.SURPRISE: gettext_noop("surprise"),
}


@dataclass(frozen=True)
class Modifier:
    amount: int
    reason: Reason | None = None


def target(base: int, modifiers: Iterable[Modifier] = ()) -> int:
    """Held between 1 and 99 once, after the sum. That is also why a stat of 20 fails only on 100."""
    return max(1, min(99, base + sum(modifier.amount for modifier in modifiers)))


def outcome(die: int, target: int) -> Outcome:
    """A target of 0 always fails and one of 100 always succeeds, for the rules that say so."""
    double = die % 11 == 0
    if die <= target:
        return Outcome.CRITICAL if double or die == 1 else Outcome.SUCCESS
    return Outcome.FUMBLE if double or die == 100 else Outcome.FAILURE


def opposed_winner(first: tuple[int, Outcome], second: tuple[int, Outcome]) -> int | None:
    """0 or 1 for the side that wins, each given as its die and outcome; None when nobody does."""
    ranks = [
        (result is Outcome.CRITICAL, die) if result.succeeded else (False, 0)
        for die, result in (first, second)
    ]
    return None if ranks[0] == ranks[1] else ranks.index(max(ranks))
