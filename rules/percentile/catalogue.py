"""The skills that a new Operative can learn, with one table's names and bases."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import capwords

from rules.errors import Refused
from rules.language import _
from rules.percentile.skills import Skill, shown_name, split_name, stored_type, typed_name
from rules.text import name_key, tidy


@dataclass(frozen=True)
class Catalogue:
    """A skill's key is the name that it first had, and it answers to both."""

    by_key: Mapping[str, Skill]

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {key: key for key in self.by_key} | {skill.key: key for key, skill in self.by_key.items()}

    def key(self, name: str) -> str:
        """Of the skill or its family; empty if it is not offered."""
        return self._keys.get(name_key(split_name(name)[0]), "")

    def skill(self, name: str) -> Skill:
        return self.by_key[self.key(name)]

    def bases(self) -> dict[str, int]:
        return {skill.name: skill.base for skill in self.by_key.values() if not skill.typed}

    def current(self, name: str) -> str:
        return typed_name(self.skill(name).name, split_name(name)[1])

    def lasting(self, name: str) -> str:
        """A spelling to store, which outlasts any renaming."""
        return typed_name(self.key(name), split_name(name)[1])

    def spelled(self, name: str, known: Iterable[str], field: str) -> str:
        """A skill's name as `known` or the catalogue has it, however it was typed."""
        skill, skill_type = self.by_key.get(self.key(name)), split_name(name)[1]
        if not skill or (skill_type and not skill.typed):
            raise Refused(_("There is no skill called “%(name)s”.") % {"name": tidy(name)}, field)
        if skill.typed and skill_type in ("", "?"):
            raise Refused(
                _("%(skill)s needs a type.") % {"skill": shown_name(name_key(skill.name), skill.name)}, field
            )
        name = typed_name(
            skill.name, stored_type(capwords(skill_type) if skill_type.islower() else skill_type)
        )
        return next((other for other in known if name_key(other) == name_key(name)), name)
