"""A Bond's score, which follows CHA."""

from rules.errors import Refused
from rules.language import _
from rules.resources import held


def starting_score(charisma: int) -> int:
    return charisma


def new_score(charisma: int) -> int:
    """Of a Bond made in play."""
    return (charisma + 1) // 2


def is_broken(score: int) -> bool:
    return score == 0


def changed(score: int, change: int, charisma: int) -> int:
    if is_broken(score) and change > 0:
        raise Refused(_("A Bond at 0 is broken for good."))
    return held(score + change, charisma)


def after_charisma(score: int, before: int, after: int) -> int:
    """A drop in CHA lowers a Bond by as much; a rise gives nothing."""
    return held(score - max(0, before - after), after)


def before_play(score: int, before: int, after: int) -> int:
    """While CHA is still being typed in, a Bond at its start follows it both ways."""
    return starting_score(after) if score == starting_score(before) else after_charisma(score, before, after)
