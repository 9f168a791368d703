"""What wounds, low WP and exhaustion do to an Operative's tests."""

from enum import StrEnum

from rules.language import _, labelled
from rules.percentile.rolls import Modifier, Reason
from rules.text import signed

LOW_WP = Modifier(-20, Reason.LOW_WP)
EXHAUSTED = Modifier(-20, Reason.EXHAUSTED)


class RollKind(StrEnum):
    SKILL = "skill"
    STAT = "stat"
    SAN = "san"
    LUCK = "luck"


def penalties(kind: RollKind, wp: int, exhausted: bool) -> list[Modifier]:
    found = []
    if 1 <= wp <= 2 and kind in (RollKind.SKILL, RollKind.STAT):
        found.append(LOW_WP)
    if exhausted and kind != RollKind.LUCK:
        found.append(EXHAUSTED)
    return found


def always_fails(kind: RollKind, wp: int) -> bool:
    return wp == 0 and kind != RollKind.LUCK


def is_dead(hp: int) -> bool:
    return hp == 0


def is_unconscious(hp: int) -> bool:
    return 1 <= hp <= 2


def of_body(hp: int, stunned: bool, awake: bool = False) -> list[str]:
    """Short words for a card, the gravest first."""
    if is_dead(hp):
        return [_("Dead")]
    words = [_("Unconscious")] if is_unconscious(hp) and not awake else []
    if stunned:
        words.append(_("Stunned"))
    return words


def of_will(wp: int, exhausted: bool) -> list[str]:
    words = [_("No WP: tests fail")] if always_fails(RollKind.SKILL, wp) else []
    for penalty in penalties(RollKind.SKILL, wp, exhausted):
        if penalty.reason:
            words.append(labelled(penalty.reason.label, signed(penalty.amount)))
    return words
