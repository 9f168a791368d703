"""A skill's Dice Effects table. Faces count in halves: two of a kind make a whole."""

from collections.abc import Collection, Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.errors import Refused
from rules.language import _, pgettext_noop
from rules.text import name_key, tidy

SIDES = 6
MOST_HALVES = 6
MOST_UPGRADES = 3  # different ones on a table: exact odds go through every mix of them
HIGHEST_AMOUNT = 99
LONGEST_NAME = 40
LONGEST_WORDS = 200


def _line(text: str) -> str:
    if "\0" in text:
        raise ValueError(_("text cannot hold a null character"))
    return tidy(text)


def _filled(text: str) -> str:
    if not text:
        raise ValueError(_("a name is needed"))
    return text


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_line), AfterValidator(_filled)]
Words = Annotated[str, Field(max_length=LONGEST_WORDS), AfterValidator(_line)]
Halves = Annotated[int, Field(ge=0, le=MOST_HALVES)]
Amount = Annotated[int, Field(ge=1, le=HIGHEST_AMOUNT)]
Change = Annotated[int, Field(ge=-HIGHEST_AMOUNT, le=HIGHEST_AMOUNT)]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Upgrade(Data):
    """Once paid for, the die gives `success_halves` in place of its face's own."""

    success_halves: Halves
    cost: Amount
    resource: Name


class Face(Data):
    success_halves: Halves = 0
    fumble_halves: Halves = 0
    critical_halves: Halves = 0
    upgrade: Upgrade | None = None

    def renamed(self, names: Mapping[str, str]) -> Self:
        if not self.upgrade or self.upgrade.resource not in names:
            return self
        upgrade = self.upgrade.model_copy(update={"resource": names[self.upgrade.resource]})
        return self.model_copy(update={"upgrade": upgrade})


class Effect(Data):
    words: Words = ""
    changes: dict[Name, Change] = {}

    def renamed(self, names: Mapping[str, str]) -> Self:
        changes = {names.get(name, name): change for name, change in self.changes.items()}
        return self.model_copy(update={"changes": changes})


class Table(Data):
    faces: Annotated[tuple[Face, ...], Field(min_length=SIDES, max_length=SIDES)]
    fumble: Effect = Effect()
    critical: Effect = Effect()

    @property
    def prices(self) -> list[str]:
        """The resources that its upgrades are paid in."""
        return list(dict.fromkeys(face.upgrade.resource for face in self.faces if face.upgrade))

    def renamed(self, names: Mapping[str, str]) -> Self:
        """With each resource in `names` under its new name."""
        faces = tuple(face.renamed(names) for face in self.faces)
        return type(self)(
            faces=faces, fumble=self.fumble.renamed(names), critical=self.critical.renamed(names)
        )

    def without(self, resources: Collection[str], keep_upgrades: bool) -> Self:
        """With no changes to these resources and, unless they are kept, no upgrades that cost them."""

        def effect(whole: Effect) -> Effect:
            changes = {name: change for name, change in whole.changes.items() if name not in resources}
            return Effect(words=whole.words, changes=changes)

        def face(side: Face) -> Face:
            unpayable = side.upgrade and side.upgrade.resource in resources and not keep_upgrades
            return side.model_copy(update={"upgrade": None}) if unpayable else side

        faces = tuple(map(face, self.faces))
        return type(self)(faces=faces, fumble=effect(self.fumble), critical=effect(self.critical))

    def checked(self, title: str, maximums: Mapping[str, int]) -> Self:
        """The table with resources spelled as in `maximums`; refused if it makes no sense with them."""
        fumble = _checked_effect(self.fumble, _("%(table)s, Fumble") % {"table": title}, maximums)
        critical = _checked_effect(self.critical, _("%(table)s, Critical") % {"table": title}, maximums)
        faces, upgrades = [], set()
        for number, face in enumerate(self.faces, 1):
            place = _("%(table)s, face %(number)d") % {"table": title, "number": number}
            field = f"face-{number}"
            if face.fumble_halves and fumble == Effect():
                raise refused_at(place, _("it counts towards a Fumble, but the Fumble has no effect"), field)
            if face.critical_halves and critical == Effect():
                reason = _("it counts towards a Critical, but the Critical has no effect")
                raise refused_at(place, reason, field)
            faces.append(_checked_face(face, place, field, maximums))
            if upgrade := faces[-1].upgrade:
                upgrades.add((face.success_halves, upgrade))
            if len(upgrades) > MOST_UPGRADES:
                reason = _("a table has at most %(most)d different upgrades") % {"most": MOST_UPGRADES}
                raise refused_at(place, reason, field)
        if not upgrades and not any(face.success_halves for face in faces):
            raise refused_at(title, _("no face gives any Success, so every challenge would fail"))
        return type(self)(faces=tuple(faces), fumble=fumble, critical=critical)


def refused_at(place: str, reason: str, field: str = "") -> Refused:
    return Refused(_("%(place)s: %(reason)s.") % {"place": place, "reason": reason}, field)


def _resource(name: str, place: str, maximums: Mapping[str, int]) -> str:
    if name in maximums:
        return name
    for known in maximums:
        if name_key(known) == name_key(name):
            return known
    raise refused_at(place, _("this Universe has no resource called %(name)s") % {"name": name})


def _checked_effect(effect: Effect, place: str, maximums: Mapping[str, int]) -> Effect:
    changes: dict[str, int] = {}
    for name, change in effect.changes.items():
        if change:
            if (resource := _resource(name, place, maximums)) in changes:
                raise refused_at(place, _("it changes %(name)s twice") % {"name": resource})
            changes[resource] = change
    return Effect(words=effect.words, changes=changes)


def _checked_face(face: Face, place: str, field: str, maximums: Mapping[str, int]) -> Face:
    if not (upgrade := face.upgrade):
        return face
    resource = _resource(upgrade.resource, place, maximums)
    if upgrade.success_halves <= face.success_halves:
        raise refused_at(place, _("the upgrade must give more Success than the face does for free"), field)
    if upgrade.cost > maximums[resource]:
        reason = _("the upgrade costs %(cost)d %(name)s, but nobody can have more than %(most)d")
        reason %= {"cost": upgrade.cost, "name": resource, "most": maximums[resource]}
        raise refused_at(place, reason, field)
    return face.renamed({upgrade.resource: resource})


SIMPLE_TABLE = Table(
    faces=(
        Face(fumble_halves=2),
        Face(fumble_halves=1),
        Face(success_halves=1),
        Face(success_halves=1),
        Face(success_halves=2),
        Face(success_halves=2, critical_halves=1),
    ),
    fumble=Effect(words=pgettext_noop("starter Universe", "Something goes wrong"), changes={"Focus": -1}),
    critical=Effect(words=pgettext_noop("starter Universe", "The Conductor names an extra benefit")),
)
