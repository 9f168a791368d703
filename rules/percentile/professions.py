"""The ratings that a listed or a custom profession gives."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from string import capwords

from rules.errors import Refused
from rules.percentile.skills import SKILLS, UNNATURAL, load_list, split_name, typed_name
from rules.text import counted, name_key, tidy

CUSTOM_SKILLS = 10
CUSTOM_HIGHEST = 60
CUSTOM_BONDS = range(1, 5)
USUAL_BONDS = 3
_CUSTOM_POINTS = 400
_POINTS_A_BOND = 50


@dataclass(frozen=True)
class Slot:
    """One line of a profession. `id` is unique within it, and fit to name a form's field."""

    id: str
    name: str
    rating: int

    @property
    def family(self) -> str:
        return split_name(self.name)[0]

    @property
    def needs_type(self) -> bool:
        return split_name(self.name)[1] == "?"


@dataclass(frozen=True)
class Profession:
    name: str
    bonds: int
    skills: tuple[Slot, ...]
    choose: int
    options: tuple[Slot, ...]
    training: tuple[str, ...]

    def slots(self, choices: Collection[str]) -> list[Slot]:
        return [*self.skills, *(option for option in self.options if option.id in choices)]

    def ratings(self, choices: Collection[str], types: Mapping[str, str]) -> dict[str, int]:
        """`choices` are ids of options; `types` has the type for each "(?)" slot, by its id."""
        slots = self.slots(choices)
        if (chosen := len(slots) - len(self.skills)) != self.choose:
            raise Refused(
                f"{self.name} takes {counted(self.choose, 'further skill')}, not {chosen}.", "choices"
            )
        ratings: dict[str, int] = {}
        for slot in slots:
            name = typed_name(slot.family, types.get(slot.id, "")) if slot.needs_type else slot.name
            ratings[_new_skill(name, ratings, slot.id)] = slot.rating
        return ratings


def _slots(prefix: str, rows: Iterable[tuple[str, int]]) -> tuple[Slot, ...]:
    return tuple(Slot(f"{prefix}{index}", name, rating) for index, (name, rating) in enumerate(rows))


PROFESSIONS = {
    name_key(row["name"]): Profession(
        name=row["name"],
        bonds=row["bonds"],
        skills=_slots("skill", row["skills"]),
        choose=row["choose"],
        options=_slots("option", row["options"]),
        training=tuple(row.get("training", ())),
    )
    for row in load_list("professions")
}


def listed(name: str) -> Profession:
    if name_key(name) not in PROFESSIONS:
        raise Refused("Choose a profession from the list, or make a custom one.", "profession")
    return PROFESSIONS[name_key(name)]


def spelled(name: str, known: Iterable[str], field: str) -> str:
    """A skill's name as `known` or the skill list has it."""
    family, skill_type = split_name(name)
    if not (skill := SKILLS.get(name_key(family))) or (skill_type and not skill.typed):
        raise Refused(f"There is no skill called “{tidy(name)}”.", field)
    if skill.typed and skill_type in ("", "?"):
        raise Refused(f"{skill.name} needs a type.", field)
    name = typed_name(skill.name, capwords(skill_type) if skill_type.islower() else skill_type)
    return next((other for other in known if name_key(other) == name_key(name)), name)


def base(name: str) -> int:
    return SKILLS[name_key(split_name(name)[0])].base


def custom_points(bonds: int) -> int:
    if bonds not in CUSTOM_BONDS:
        raise Refused(f"A custom profession has {CUSTOM_BONDS[0]} to {CUSTOM_BONDS[-1]} Bonds.", "bonds")
    return _CUSTOM_POINTS + (USUAL_BONDS - bonds) * _POINTS_A_BOND


def custom_ratings(added: Collection[tuple[str, int]], bonds: int) -> dict[str, int]:
    """`added` has each skill with the points added to its base."""
    ratings: dict[str, int] = {}
    for typed, points in added:
        name = _new_skill(typed, ratings, "custom")
        ratings[name] = base(name) + points
        if name_key(name) == UNNATURAL:
            raise Refused("No profession teaches Unnatural.", "custom")
        if points < 1:
            raise Refused(f"Add at least 1 point to {name}, or choose another skill.", "custom")
        if ratings[name] > CUSTOM_HIGHEST:
            raise Refused(
                f"{name} would be {ratings[name]}; a custom profession stops at {CUSTOM_HIGHEST}.", "custom"
            )
    if len(added) != CUSTOM_SKILLS:
        raise Refused(f"A custom profession has {CUSTOM_SKILLS} skills, not {len(added)}.", "custom")
    if (spent := sum(points for _, points in added)) != custom_points(bonds):
        raise Refused(
            f"With {counted(bonds, 'Bond')} there are {custom_points(bonds)} points to add, not {spent}.",
            "custom",
        )
    return ratings


def _new_skill(typed: str, taken: Collection[str], field: str) -> str:
    if (name := spelled(typed, taken, field)) in taken:
        raise Refused(f"The profession already has {name}; choose another.", field)
    return name
