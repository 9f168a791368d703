"""Who can act: what being stunned, pinned, unconscious, dead or lost keeps a character from."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from rules.language import _, gettext_noop
from rules.percentile.conditions import RollKind, is_dead, is_unconscious


class Activity(Enum):
    ACT = auto()  # use a skill, attack, give First Aid, or do anything else by choice
    DEFEND = auto()
    WITHSTAND = auto()  # a stat, SAN or Luck test, which befalls a character as often as not
    ESCAPE = auto()
    TAKE_TURN = auto()  # if only to shake off a stun, or to try an escape
    REST = auto()
    ENDURE = auto()  # the test for lasting injury
    BE_CALLED = auto()
    IMPROVE = auto()


class Bar(StrEnum):
    """A state that keeps a character from something. The gravest comes first."""

    DEAD = "dead"
    LOST = "lost"
    UNCONSCIOUS = "unconscious"
    STUNNED = "stunned"
    PINNED = "pinned"

    def in_words(self, name: str) -> str:
        return _(_SENTENCES[self]) % {"name": name}


_SENTENCES = {
    Bar.DEAD: gettext_noop("%(name)s is dead."),
    Bar.LOST: gettext_noop("%(name)s is lost, and is no longer played."),
    Bar.UNCONSCIOUS: gettext_noop("%(name)s is unconscious, and cannot roll or act."),
    Bar.STUNNED: gettext_noop("%(name)s is stunned, and cannot act or defend."),
    Bar.PINNED: gettext_noop("%(name)s is pinned, and can only try to escape."),
}
_WHILE_ALIVE = {Activity.ENDURE, Activity.BE_CALLED, Activity.IMPROVE}
_STILL_POSSIBLE: dict[Bar, set[Activity]] = {
    Bar.DEAD: set(),
    Bar.LOST: set(),
    Bar.UNCONSCIOUS: _WHILE_ALIVE | {Activity.REST},
    Bar.STUNNED: _WHILE_ALIVE | {Activity.REST, Activity.WITHSTAND, Activity.TAKE_TURN},
    Bar.PINNED: _WHILE_ALIVE | {Activity.ESCAPE, Activity.WITHSTAND, Activity.TAKE_TURN},
}


@dataclass(frozen=True)
class Condition:
    """`hp`, `san` and `wp` are None for a character who has none."""

    hp: int | None = None
    most_hp: int | None = None
    san: int | None = None
    npc: bool = False
    woken: bool = False
    stunned: bool = False
    pinned: bool = False
    wp: int | None = None

    @property
    def dead(self) -> bool:
        return self.hp is not None and is_dead(self.hp)

    @property
    def lost(self) -> bool:
        """A cultist with no SAN left is the Administrator's to play already."""
        return self.san == 0 and not self.npc

    @property
    def unconscious(self) -> bool:
        """A rat that has all of its 2 HP is awake."""
        return self.hp is not None and self.hp != self.most_hp and is_unconscious(self.hp) and not self.woken

    @property
    def bars(self) -> list[Bar]:
        holds = (self.dead, self.lost, self.unconscious, self.stunned, self.pinned)
        return [bar for bar, held in zip(Bar, holds, strict=True) if held]

    def bar_to(self, activity: Activity) -> Bar | None:
        return next((bar for bar in self.bars if activity not in _STILL_POSSIBLE[bar]), None)

    def can(self, activity: Activity) -> bool:
        return self.bar_to(activity) is None


def activity_of(kind: RollKind) -> Activity:
    return Activity.ACT if kind == RollKind.SKILL else Activity.WITHSTAND
