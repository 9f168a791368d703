"""How an Operative is holding up, in the few words that fit on a card."""

from collections.abc import Sequence

from rules.percentile.conditions import conditions
from screens.vitals import Vital
from sheets.models import Operative

NEAR_BREAKING = 5
_UNHURT = 99  # stands in for a resource that a creature lacks


def _current(vitals: Sequence[Vital], name: str) -> int:
    return next(
        (vital.current for vital in vitals if vital.name == name and vital.current is not None), _UNHURT
    )


def annotate(vitals: Sequence[Vital], operative: Operative) -> None:
    """On the sheet each condition sits in its own card, where it moves no row."""
    for vital in vitals:
        if vital.name == "HP":
            words = conditions(
                hp=_current(vitals, "HP"), wp=_UNHURT, exhausted=False, stunned=operative.stunned
            )
        elif vital.name == "WP":
            words = conditions(
                hp=_UNHURT, wp=_current(vitals, "WP"), exhausted=operative.exhausted, stunned=False
            )
        else:
            words = _of_mind(vital, operative)
        vital.remark = words[0].partition(":")[0] if words else ""
        vital.alarming = vital.alarming or bool(words)
        if vital.name == "SAN" and vital.current is not None and not words:
            vital.remark = f"BP {operative.breaking_point}"


def _of_mind(san: Vital, operative: Operative) -> list[str]:
    return ["Lost"] if san.current == 0 else ["Insane: temporarily"] * operative.insane


def warnings(vitals: Sequence[Vital], operative: Operative) -> list[str]:
    words = conditions(
        hp=_current(vitals, "HP"),
        wp=_current(vitals, "WP"),
        exhausted=operative.exhausted,
        stunned=operative.stunned,
    )
    for san in (vital for vital in vitals if vital.name == "SAN" and vital.current is not None):
        words += _of_mind(san, operative)
        margin = (san.current or 0) - operative.breaking_point
        if san.current and margin <= NEAR_BREAKING:
            words.append(f"{margin} SAN from Breaking Point" if margin > 0 else "At the Breaking Point")
    return words
