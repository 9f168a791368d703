"""Where die results come from, and expressions such as 2D6+1."""

import random
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from rules.errors import Refused
from rules.language import _
from rules.text import plain, signed

MOST_DICE = 30
MOST_SIDES = 100
LARGEST_BONUS = 999
_LONGEST_EXPRESSION = 40


class Dice(Protocol):
    def roll(self, sides: int, count: int = 1, purpose: str = "") -> list[int]:
        """`purpose` is what a person with real dice reads above the keypad."""


class AppDice:
    def __init__(self, source: random.Random | None = None) -> None:
        self._source = source or secrets.SystemRandom()

    def roll(self, sides: int, count: int = 1, purpose: str = "") -> list[int]:
        return [self._source.randint(1, sides) for _die in range(count)]


class DiceNeeded(Exception):
    """The action stops here until a person has rolled these dice; it is then run again from its start."""

    def __init__(self, sides: int, count: int, purpose: str) -> None:
        super().__init__(f"{count}D{sides} for {purpose}")
        self.sides, self.count, self.purpose = sides, count, purpose


class EnteredDice:
    """Real dice, in the order that they are asked for. `rest` rolls those that were not entered."""

    def __init__(self, faces: Iterable[int], rest: Dice | None = None) -> None:
        self._faces = list(faces)
        self._rest = rest
        self.used = 0

    @property
    def entered(self) -> int:
        return len(self._faces)

    @property
    def are_all_typed(self) -> bool:
        """Some have been used, and none was left for the app to roll."""
        return self.used > 0 and self._rest is None

    def roll(self, sides: int, count: int = 1, purpose: str = "") -> list[int]:
        faces = self._faces[self.used : self.used + count]
        for face in faces:
            if not 1 <= face <= sides:
                raise Refused(_("A D%(sides)s cannot show %(face)s.") % {"sides": sides, "face": face})
        self.used += len(faces)
        if missing := count - len(faces):
            if self._rest is None:
                raise DiceNeeded(sides, missing, purpose)
            faces += self._rest.roll(sides, missing, purpose)
        return faces


@dataclass(frozen=True)
class Rolled:
    faces: tuple[int, ...]
    total: int


@dataclass(frozen=True)
class Expression:
    """NdM±K. With no dice it is the plain number K."""

    count: int
    sides: int
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Expression":
        spelled = plain(text[: _LONGEST_EXPRESSION + 1]).upper().replace("D%", "D100")
        match = re.fullmatch(r"(\d*) ?D ?(\d+)(?: ?([+-]) ?(\d+))?|(\d+)", spelled)
        if not match or len(text) > _LONGEST_EXPRESSION:
            raise Refused(_("Write dice like 1D6, 2D6+1 or 1D4−1."))
        if match[5]:
            count, sides, bonus = 0, 0, int(match[5])
        else:
            count, sides, bonus = int(match[1] or 1), int(match[2]), int((match[3] or "") + (match[4] or "0"))
            if not 1 <= count <= MOST_DICE:
                raise Refused(_("Roll from 1 to %(most)s dice at once.") % {"most": MOST_DICE})
            if not 2 <= sides <= MOST_SIDES:
                raise Refused(_("A die has from 2 to %(most)s sides.") % {"most": MOST_SIDES})
        if abs(bonus) > LARGEST_BONUS:
            raise Refused(_("Add or take at most %(most)s.") % {"most": LARGEST_BONUS})
        return cls(count, sides, bonus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}D{self.sides}{signed(self.bonus) if self.bonus else ''}"

    @property
    def least(self) -> int:
        return self.count + self.bonus

    @property
    def most(self) -> int:
        return self.count * self.sides + self.bonus

    def roll(self, dice: Dice, purpose: str = "") -> Rolled:
        faces = dice.roll(self.sides, self.count, purpose) if self.count else []
        return Rolled(tuple(faces), sum(faces) + self.bonus)
