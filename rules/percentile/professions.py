"""The ratings that a listed or a custom profession gives."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from rules.errors import Refused
from rules.language import _, ngettext
from rules.percentile.catalogue import Catalogue
from rules.percentile.skills import UNNATURAL, load_list, shown_name, split_name, typed_name
from rules.text import name_key

CUSTOM = "custom"
CUSTOM_SKILLS = 10
CUSTOM_HIGHEST = 60
CUSTOM_BONDS = range(1, 5)
USUAL_BONDS = 3
_CUSTOM_POINTS = 400
_POINTS_A_BOND = 50


@dataclass(frozen=True)
class Slot:
    """One line of a profession. `id` is unique among all professions, and fit to name a form's field."""

    id: str
    name: str
    rating: int

    @property
    def family(self) -> str:
        return split_name(self.name)[0]

    @property
    def label(self) -> str:
        name = self.family if self.needs_type else self.name
        return shown_name(name_key(name), name)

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

    def chosen(self, choices: Collection[str]) -> list[Slot]:
        return [option for option in self.options if option.id in choices]

    def slots(self, choices: Collection[str]) -> list[Slot]:
        return [*self.skills, *self.chosen(choices)]

    def wrong_count(self, chosen: int) -> Refused:
        message = ngettext(
            "%(profession)s takes %(count)s further skill, not %(chosen)s.",
            "%(profession)s takes %(count)s further skills, not %(chosen)s.",
            self.choose,
        )
        return Refused(
            message % {"profession": _(self.name), "count": self.choose, "chosen": chosen}, "choices"
        )

    def ratings(
        self, choices: Collection[str], types: Mapping[str, str], skills: Catalogue
    ) -> dict[str, int]:
        """`choices` are ids of options; `types` has the type for each "(?)" slot, by its id."""
        if (chosen := len(self.chosen(choices))) != self.choose:
            raise self.wrong_count(chosen)
        ratings: dict[str, int] = {}
        # Named slots go first, so that a repeat is laid at the field where it was typed.
        for slot in sorted(self.slots(choices), key=lambda slot: slot.needs_type):
            name = (
                typed_name(slot.family, types.get(slot.id, "").strip("() ")) if slot.needs_type else slot.name
            )
            ratings[_new_skill(name, ratings, slot.id, skills)] = slot.rating
        return ratings


def _slots(profession: str, kind: str, rows: Iterable[tuple[str, int]]) -> tuple[Slot, ...]:
    prefix = f"{name_key(profession).replace(' ', '-')}-{kind}"
    return tuple(Slot(f"{prefix}{index}", name, rating) for index, (name, rating) in enumerate(rows))


PROFESSIONS = {
    name_key(row["name"]): Profession(
        name=row["name"],
        bonds=row["bonds"],
        skills=_slots(row["name"], "skill", row["skills"]),
        choose=row["choose"],
        options=_slots(row["name"], "option", row["options"]),
        training=tuple(row.get("training", ())),
    )
    for row in load_list("professions")
}


def listed(name: str, skills: Catalogue) -> Profession:
    """As this table has it: without the skills that it leaves out, and never teaching less than a base."""
    if not (profession := PROFESSIONS.get(name_key(name))):
        raise Refused(_("Choose a profession from the list, or make a custom one."), "profession")

    def offered(slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return tuple(
            Slot(slot.id, skills.current(slot.name), max(slot.rating, skills.skill(slot.name).base))
            for slot in slots
            if skills.key(slot.name)
        )

    options = offered(profession.options)
    choose = min(profession.choose, len(options))
    return replace(profession, skills=offered(profession.skills), options=options, choose=choose)


def custom_points(bonds: int) -> int:
    if bonds not in CUSTOM_BONDS:
        raise Refused(
            _("A custom profession has %(fewest)s to %(most)s Bonds.")
            % {"fewest": CUSTOM_BONDS[0], "most": CUSTOM_BONDS[-1]},
            "bonds",
        )
    return _CUSTOM_POINTS + (USUAL_BONDS - bonds) * _POINTS_A_BOND


def custom_rating(name: str, points: int, skills: Catalogue) -> int:
    rating = skills.skill(name).base + points
    if skills.key(name) == UNNATURAL:
        raise Refused(_("No profession teaches %(name)s.") % {"name": name}, "custom")
    if points < 1:
        raise Refused(
            _("Add at least 1 point to %(name)s, or choose another skill.") % {"name": name}, "custom"
        )
    if rating > CUSTOM_HIGHEST:
        raise Refused(
            _("%(name)s would be %(rating)s; a custom profession stops at %(highest)s.")
            % {"name": name, "rating": rating, "highest": CUSTOM_HIGHEST},
            "custom",
        )
    return rating


def wrong_custom_count(count: int) -> Refused:
    return Refused(
        _("A custom profession has %(wanted)s skills, not %(count)s.")
        % {"wanted": CUSTOM_SKILLS, "count": count},
        "custom",
    )


def custom_ratings(added: Collection[tuple[str, int]], bonds: int, skills: Catalogue) -> dict[str, int]:
    """`added` has each skill with the points added to its base."""
    ratings: dict[str, int] = {}
    for typed, points in added:
        name = _new_skill(typed, ratings, "custom", skills)
        ratings[name] = custom_rating(name, points, skills)
    if len(added) != CUSTOM_SKILLS:
        raise wrong_custom_count(len(added))
    room = sum(CUSTOM_HIGHEST - skills.skill(name).base for name in ratings)
    if room < custom_points(bonds):
        message = _(
            "These skills have room for only %(room)s of the %(points)s points. "
            "Swap one for a skill with a lower base, or take more Bonds."
        )
        raise Refused(message % {"room": room, "points": custom_points(bonds)}, "custom")
    if (spent := sum(points for _name, points in added)) != custom_points(bonds):
        raise Refused(
            ngettext(
                "With %(bonds)s Bond there are %(points)s points to add, not %(spent)s.",
                "With %(bonds)s Bonds there are %(points)s points to add, not %(spent)s.",
                bonds,
            )
            % {"bonds": bonds, "points": custom_points(bonds), "spent": spent},
            "custom",
        )
    return ratings


def _new_skill(typed: str, taken: Collection[str], field: str, skills: Catalogue) -> str:
    if (name := skills.spelled(typed, taken, field)) in taken:
        raise Refused(_("The profession already has %(name)s; choose another.") % {"name": name}, field)
    return name
