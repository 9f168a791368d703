"""What an entry adds to the recap of its game session."""

from dataclasses import dataclass
from enum import IntEnum, auto


class Weight(IntEnum):
    """The recap tells of things in this order."""

    DEATH = auto()
    BREAK = auto()
    DISORDER = auto()
    BOND = auto()
    HANDOUT = auto()
    FIGHT = auto()
    CRITICAL = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Highlight:
    """Already in the reader's words. One that is told twice is shown once."""

    weight: Weight
    stamp: str  # a word or two: "Handout"
    text: str
    tone: str = "accent"
