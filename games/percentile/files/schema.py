"""An Operative in Fieldsheet's own character file, which every reader produces."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from games.percentile.files.lore_schema import LoreFile
from rules.language import _
from rules.percentile import stats as derived
from rules.percentile.names import listed_name
from rules.percentile.skills import SKILLS, UNNATURAL
from rules.text import name_key
from sheets.files.parts import (
    MOST_ROWS,
    ArmorFile,
    BondFile,
    Detail,
    DisorderFile,
    GearFile,
    MotivationFile,
    Number,
    PowerFile,
    ResourceFile,
    Short,
    SkillFile,
    Text,
    TrainingFile,
    WeaponFile,
    above_maximum,
)
from sheets.files.schema import CharacterFile, listed_rows, refuse_repeats

Incidents = Annotated[int, Field(ge=0, le=3)]


def base_skills() -> list[SkillFile]:
    return [SkillFile(name=skill.name, rating=skill.base) for skill in SKILLS.values() if not skill.typed]


class OperativeFile(CharacterFile):
    """A value that is left out follows from the stats; one that is null is absent from the sheet.

    Once validated, each of HP, WP and SAN has both its value and its maximum, or neither.
    """

    game: Literal["percentile"] = "percentile"
    stats: dict[Annotated[str, Field(pattern=f"^({'|'.join(derived.STATS)})$")], Number] = Field(
        default_factory=lambda: dict.fromkeys(derived.STATS, derived.AVERAGE)
    )
    features: dict[str, Detail] = Field(default_factory=dict)
    hp: Number | None = None
    max_hp: Number | None = None
    wp: Number | None = None
    max_wp: Number | None = None
    san: Number | None = None
    max_san: Number | None = None
    breaking_point: Number | None = None
    violence: Incidents = 0
    helplessness: Incidents = 0
    insane: bool = False
    exhausted: bool = False
    stunned: bool = False
    first_aid_tried: bool = False
    woken: bool = False
    alias: Short = ""
    hidden: bool = False
    creature: bool = False
    huge: bool = False
    unharmable: bool = False
    wounds: Text = ""
    san_loss: Short = ""
    employer: Detail = ""
    nationality: Detail = ""
    sex: Detail = ""
    age: Detail = ""
    education: Detail = ""
    description: Text = ""
    epitaph: Detail = ""
    bonds: list[BondFile] = listed_rows()
    skills: list[SkillFile] = Field(default_factory=base_skills, max_length=MOST_ROWS)
    training: list[TrainingFile] = listed_rows()
    weapons: list[WeaponFile] = listed_rows()
    armor: list[ArmorFile] = listed_rows()
    gear: list[GearFile] = listed_rows()
    motivations: list[MotivationFile] = listed_rows()
    disorders: list[DisorderFile] = listed_rows()
    powers: list[PowerFile] = listed_rows()
    lore: list[LoreFile] = listed_rows()

    @property
    def shown_profession(self) -> str:
        return listed_name(self.profession)

    @property
    def holds_secrets(self) -> bool:
        marked = any(skill.marked_in_secret for skill in self.skills)
        return super().holds_secrets or marked or any(each.secrets for each in self.lore)

    @property
    def resources(self) -> list[ResourceFile]:
        pairs = {"HP": (self.hp, self.max_hp), "WP": (self.wp, self.max_wp), "SAN": (self.san, self.max_san)}
        return [
            ResourceFile(name=name, current=current, maximum=maximum)
            for name, (current, maximum) in pairs.items()
            if current is not None and maximum is not None
        ]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.creature and "skills" not in self.model_fields_set:
            self.skills = []
        refuse_repeats(skill.name for skill in self.skills)
        if strays := self.features.keys() - self.stats.keys():
            raise ValueError(_("%(stat)s has a feature but no value") % {"stat": min(strays)})
        unnatural = next((skill.rating for skill in self.skills if name_key(skill.name) == UNNATURAL), 0)
        strength, constitution, power = map(self.stats.get, ("STR", "CON", "POW"))
        hp = None if strength is None or constitution is None else derived.most_hp(strength, constitution)
        wp = None if power is None else derived.most_wp(power)
        san = None if power is None else derived.starting_san(power, unnatural)
        self._settle("hp", hp, hp)
        self._settle("wp", wp, wp)
        self._settle("san", san, derived.most_san(unnatural))
        if self.san is None:
            self.breaking_point = None
        elif self.breaking_point is None:
            self.breaking_point = derived.breaking_point(self.san, power or 0)
        return self

    def _settle(self, field: str, start: int | None, usual_maximum: int | None) -> None:
        current, maximum = getattr(self, field), getattr(self, f"max_{field}")
        if field not in self.model_fields_set:
            current = maximum if start is None else min(start, start if maximum is None else maximum)
        if current is None:
            maximum = None
        elif maximum is None:
            maximum = max(current, usual_maximum or 0)
        elif current > maximum:
            raise above_maximum(field.upper(), current, maximum)
        setattr(self, field, current)
        setattr(self, f"max_{field}", maximum)
