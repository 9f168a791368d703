"""A setting: its dice, its resources and its skills."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.dice import MOST_DICE
from rules.errors import Refused
from rules.language import _, gettext_noop, ngettext
from rules.pool.table import SIMPLE_TABLE, Amount, Data, Name, Table, Words
from rules.text import name_key

MOST_SKILLS = 100
MOST_RESOURCES = 8
SIMPLE_TITLE = gettext_noop("The simple table")


class Resource(Data):
    name: Name
    maximum: Amount


class Skill(Data):
    """With no table of its own it uses its Universe's simple table."""

    name: Name
    description: Words = ""
    table: Table | None = None


class Universe(Data):
    """Make one with `rules.pool.files.parse`, which also checks the tables and words each refusal."""

    name: Name
    allround_dice: Annotated[int, Field(ge=1, le=MOST_DICE)]
    competence_dice: Annotated[int, Field(ge=0, le=MOST_DICE)]
    competences: Annotated[int, Field(ge=0, le=MOST_SKILLS)]
    resources: Annotated[tuple[Resource, ...], Field(max_length=MOST_RESOURCES)]
    simple_table: Table = SIMPLE_TABLE
    skills: Annotated[tuple[Skill, ...], Field(min_length=1, max_length=MOST_SKILLS)]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if name := _repeated(resource.name for resource in self.resources):
            raise Refused(_("Two resources are called %(name)s.") % {"name": name}, "resources")
        if name := _repeated(skill.name for skill in self.skills):
            raise Refused(_("Two skills are called %(name)s.") % {"name": name}, "skills")
        self.pool(competent=True)
        if self.competences > len(self.skills):
            reason = ngettext(
                "A character cannot have %(competences)d competences in a Universe of %(skills)d skill.",
                "A character cannot have %(competences)d competences in a Universe of %(skills)d skills.",
                len(self.skills),
            )
            raise Refused(
                reason % {"competences": self.competences, "skills": len(self.skills)}, "competences"
            )
        return self

    def with_checked_tables(self) -> Self:
        skills = tuple(
            skill.model_copy(update={"table": skill.table.checked(skill.name, self.maximums)})
            if skill.table
            else skill
            for skill in self.skills
        )
        simple = self.simple_table
        if any(skill.table is None for skill in skills):
            simple = simple.checked(_(SIMPLE_TITLE), self.maximums)
        return self.model_copy(update={"skills": skills, "simple_table": simple})

    @property
    def maximums(self) -> dict[str, int]:
        return {resource.name: resource.maximum for resource in self.resources}

    @property
    def tables_in_use(self) -> dict[str, Table]:
        return {
            skill.name if skill.table else _(SIMPLE_TITLE): skill.table or self.simple_table
            for skill in self.skills
        }

    def skill(self, name: str) -> Skill:
        # Folding names is slow, and nearly every name asked for is spelled as the Universe has it.
        exact = (skill for skill in self.skills if skill.name == name)
        folded = (skill for skill in self.skills if name_key(skill.name) == name_key(name))
        if skill := next(chain(exact, folded), None):
            return skill
        raise Refused(_("%(universe)s has no skill called %(name)s.") % {"universe": self.name, "name": name})

    def table(self, skill_name: str) -> Table:
        return self.skill(skill_name).table or self.simple_table

    def pool(self, competent: bool, help_dice: int = 0) -> int:
        """How many dice are rolled; `competent` is false too when the player leaves those dice out."""
        if help_dice < 0:
            raise Refused(_("Help cannot take dice away."))
        count = self.allround_dice + (self.competence_dice if competent else 0) + help_dice
        if count > MOST_DICE:
            reason = _("That makes %(count)d dice; a challenge has at most %(most)d.")
            raise Refused(reason % {"count": count, "most": MOST_DICE})
        return count

    def chosen_competences(self, names: Iterable[str]) -> tuple[str, ...]:
        chosen = tuple(dict.fromkeys(self.skill(name).name for name in names))
        if len(chosen) != self.competences:
            reason = ngettext(
                "Choose %(wanted)d competence, not %(chosen)d.",
                "Choose %(wanted)d competences, not %(chosen)d.",
                self.competences,
            )
            raise Refused(reason % {"wanted": self.competences, "chosen": len(chosen)})
        return chosen


def _repeated(names: Iterable[str]) -> str:
    seen = set()
    for name in names:
        if (key := name_key(name)) in seen:
            return name
        seen.add(key)
    return ""
