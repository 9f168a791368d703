"""Attacks against defences, and what is left of a hit after cover."""

from dataclasses import dataclass
from enum import StrEnum

from rules.percentile.damage import Hit, lethality_damage
from rules.percentile.rolls import Modifier, Outcome, Reason, opposed_winner

UNARMED, MELEE, DODGE = "unarmed combat", "melee weapons", "dodge"
AIMED = Modifier(20, Reason.AIMED)
AT_THE_PINNED = Modifier(20, Reason.PINNED)
BY_SURPRISE = Modifier(20, Reason.SURPRISE)
CALLED_SHOTS = (20, 40)
BURST = 3
RADIUS = {BURST: 0, 5: 1, 10: 2, 20: 3}  # in metres, by the shots of automatic fire

Rolled = tuple[int, Outcome]


class Reach(StrEnum):
    CLOSE = "close"
    THROWN = "thrown"
    SHOT = "shot"


class Guard(StrEnum):
    DODGE = "dodge"
    FIGHT_BACK = "fight-back"
    OWN_ATTACK = "close"  # a hand-to-hand attack that the defender made earlier


def reach_of(skill: str, ranged: bool) -> Reach:
    """`ranged` settles it for a weapon that uses none of the usual skills."""
    if skill in (UNARMED, MELEE):
        return Reach.CLOSE
    if skill == "athletics":
        return Reach.THROWN
    return Reach.SHOT if ranged or skill in ("firearms", "heavy weapons") else Reach.CLOSE


def guards_against(reach: Reach, cover_near: bool) -> set[Guard]:
    if reach is Reach.CLOSE:
        return set(Guard)
    return {Guard.DODGE} if reach is Reach.THROWN or cover_near else set()


@dataclass(frozen=True)
class Clash:
    hits: bool
    strikes_back: bool = False


def clash(attack: Rolled, defence: Rolled | None = None, may_strike_back: bool = False) -> Clash:
    """`may_strike_back` is for somebody who fights back, and has yet to hit anyone by it."""
    if defence is None:
        return Clash(attack[1].succeeded)
    winner = opposed_winner(attack, defence)
    return Clash(hits=winner == 0, strikes_back=winner == 1 and may_strike_back)


def as_it_lands(
    rolled: Hit, lethality: int, *, critical: bool = False, in_cover: bool = False, huge: bool = False
) -> Hit:
    """Still before armor. `lethality` is the weapon's rating, or 0 if it rolled plain damage."""
    if lethality and huge:
        return Hit(lethality * (2 if critical else 1))
    if rolled.lethal and in_cover:
        return lethality_damage(rolled.faces[0], critical)
    return rolled
