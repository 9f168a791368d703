"""Tomes and rituals in a character file."""

from typing import Annotated, Literal

from pydantic import Field

from rules.dice import Expression
from rules.percentile.lore import san_cost
from sheets.files.parts import (
    HIGHEST_RATING,
    MOST_ROWS,
    Detail,
    ListedFile,
    Name,
    Short,
    Text,
    empty_or_read_by,
)

MOST_LORE = MOST_ROWS
MOST_SKILLS_TAUGHT = 20


Kind = Literal["tome", "ritual"]
Cost = Annotated[Short, empty_or_read_by(Expression.parse)]
SanCost = Annotated[Short, empty_or_read_by(san_cost)]
Points = Annotated[int, Field(ge=0, le=HIGHEST_RATING)]


class TermsFile(ListedFile):
    """A tome or ritual as the GM wrote it, under its true name."""

    language: Detail = ""
    study_time: Detail = ""
    san_loss: SanCost = ""
    unnatural: Points = 0
    skills: dict[Name, Points] = Field(default_factory=dict, max_length=MOST_SKILLS_TAUGHT)
    use_wp: Cost = ""
    use_san: SanCost = ""
    use_hp: Cost = ""
    use_pow: Cost = ""
    use_words: Text = ""


class SecretsFile(TermsFile):
    rituals: list[TermsFile] = Field(default_factory=list, max_length=MOST_LORE)  # that a tome holds


class LoreFile(ListedFile):
    """Its name and notes are those given out. Only the GM's export has `secrets`."""

    kind: Kind
    known: bool = False
    gone: bool = False
    secrets: SecretsFile | None = None
