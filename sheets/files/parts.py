"""The rows of a character file. The limits are those of the database, and a test keeps the two equal."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from rules.dice import Expression
from rules.errors import Refused
from rules.language import _
from rules.resources import shown_resource

NAME_LENGTH = 100
DETAIL_LENGTH = 200
TEXT_LENGTH = 5000
NOTE_LENGTH = 100_000
HIGHEST_NUMBER = 999
HIGHEST_RATING = 99
MOST_ROWS = 500


def above_maximum(name: str, current: int, maximum: int) -> ValueError:
    message = _("%(name)s is %(current)s, above its maximum of %(most)s")
    return ValueError(message % {"name": name, "current": current, "most": maximum})


def empty_or_read_by(parse: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        try:
            if text:
                parse(text)
        except Refused as refusal:
            raise ValueError(str(refusal)) from refusal
        return text

    return AfterValidator(check)


# PostgreSQL cannot store a NUL.
_Storable = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
Short = Annotated[_Storable, StringConstraints(strip_whitespace=True, max_length=NAME_LENGTH)]
Detail = Annotated[_Storable, StringConstraints(strip_whitespace=True, max_length=DETAIL_LENGTH)]
Name = Annotated[Short, StringConstraints(min_length=1)]
Text = Annotated[_Storable, StringConstraints(max_length=TEXT_LENGTH)]
NoteText = Annotated[_Storable, StringConstraints(max_length=NOTE_LENGTH)]
Number = Annotated[int, Field(ge=0, le=HIGHEST_NUMBER)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class SkillFile(Part):
    """`marked` is the box as the player sees it; a mark that only the GM knows of is `marked_in_secret`."""

    name: Name
    rating: int = Field(0, ge=0, le=HIGHEST_RATING)
    marked: bool = False
    marked_in_secret: bool = False


class TrainingFile(Part):
    """`uses` is the name of a stat ("DEX") or of a skill ("Athletics")."""

    name: Name
    uses: Short = ""


class ListedFile(Part):
    name: Annotated[Detail, StringConstraints(min_length=1)]
    notes: Text = ""


class BondFile(ListedFile):
    score: Number = 0


class MotivationFile(ListedFile):
    crossed_out: bool = False


class DisorderFile(ListedFile):
    """While it is `unnamed`, its name only says so."""

    cured: bool = False
    unnamed: bool = False

    @model_validator(mode="after")
    def _unnamed_in_format_1(self) -> Self:
        if self.name == "A new disorder, to be named":
            self.unnamed = True
        return self


class WeaponFile(ListedFile):
    """It rolls `uses`, the name of a stat or a skill, or else its own `chance`."""

    uses: Short = ""
    chance: Number | None = None
    attack_bonus: int = Field(default=0, ge=-HIGHEST_NUMBER, le=HIGHEST_NUMBER)
    damage: Annotated[str, StringConstraints(max_length=20), empty_or_read_by(Expression.parse)] = ""
    str_bonus: bool = False
    lethality: Number = 0
    lethality_only_on_burst: bool = False
    armor_piercing: Number = 0
    range: Short = ""
    kill_radius: Short = ""
    ammo: Number | None = None
    capacity: Number | None = None
    needs_training: Short = ""


class ArmorFile(ListedFile):
    rating: Number = 0
    worn: bool = True


class GearFile(ListedFile):
    pass


class PowerFile(ListedFile):
    pass


class ResourceFile(Part):
    name: Name
    current: Number
    maximum: Number

    @property
    def in_words(self) -> str:
        return _("%(name)s %(current)d of %(maximum)d") % (dict(self) | {"name": shown_resource(self.name)})

    @model_validator(mode="after")
    def _within_maximum(self) -> Self:
        if self.current > self.maximum:
            raise above_maximum(self.name, self.current, self.maximum)
        return self
