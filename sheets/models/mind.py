from typing import TYPE_CHECKING, ClassVar

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sheets.models.character import Character, CharacterRow
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

# What the history calls each field of a line.
_PARTS = {
    "name": gettext_lazy("name"),
    "notes": gettext_lazy("notes"),
    "position": gettext_lazy("position"),
    "crossed_out": gettext_lazy("crossed out"),
    "cured": gettext_lazy("cured"),
    "uses": gettext_lazy("uses"),
    "chance": gettext_lazy("chance"),
    "attack_bonus": gettext_lazy("attack bonus"),
    "damage": gettext_lazy("damage"),
    "str_bonus": gettext_lazy("str bonus"),
    "lethality": gettext_lazy("lethality"),
    "lethality_only_on_burst": gettext_lazy("lethality only on burst"),
    "armor_piercing": gettext_lazy("armor piercing"),
    "range": gettext_lazy("range"),
    "kill_radius": gettext_lazy("kill radius"),
    "ammo": gettext_lazy("ammo"),
    "capacity": gettext_lazy("capacity"),
    "needs_training": gettext_lazy("needs training"),
    "rating": gettext_lazy("rating"),
    "worn": gettext_lazy("worn"),
}


class ListedRow(CharacterRow):
    """A named line in one of the sheet's lists."""

    TITLE: ClassVar["_StrOrPromise"]  # what the history calls a line of this list

    name = models.CharField(max_length=DETAIL_LENGTH)
    notes = models.TextField(max_length=TEXT_LENGTH, blank=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True
        ordering = ["position"]

    @property
    def shown_name(self) -> str:
        return self.name

    def label(self, field: str = "") -> str:
        words = {"list": self.TITLE, "name": self.shown_name}
        if field in ("", "score"):
            return _("%(list)s: %(name)s") % words
        return _("%(list)s: %(name)s, %(part)s") % (words | {"part": _PARTS.get(field, field)})


class Bond(ListedRow):
    TITLE = gettext_lazy("Bond")
    COUNTERS = ("score",)
    EXPORTED = ("name", "notes", "position", "character_id", "score")

    character = models.ForeignKey(Character, models.CASCADE, related_name="bonds")
    score = models.PositiveSmallIntegerField()

    def ceiling(self, field: str) -> int | None:
        return self.character.stats.filter(name="CHA").values_list("value", flat=True).first()


class Motivation(ListedRow):
    TITLE = gettext_lazy("Motivation")
    EXPORTED = ("name", "notes", "position", "character_id", "crossed_out")

    character = models.ForeignKey(Character, models.CASCADE, related_name="motivations")
    crossed_out = models.BooleanField(default=False)

    def switched(self, field: str, on: bool) -> str:
        words = _("Motivation crossed out: %(name)s") if on else _("Motivation regained: %(name)s")
        return words % {"name": self.shown_name}


def disorder_name(name: str) -> str:
    return name or _("A new disorder, to be named")


class Disorder(ListedRow):
    """One that has just been gained has no name until the GM gives it one."""

    TITLE = gettext_lazy("Disorder")
    EXPORTED = ("name", "notes", "position", "character_id", "cured")

    character = models.ForeignKey(Character, models.CASCADE, related_name="disorders")
    name = models.CharField(max_length=DETAIL_LENGTH, blank=True)
    cured = models.BooleanField(default=False)

    @property
    def shown_name(self) -> str:
        return disorder_name(self.name)

    def switched(self, field: str, on: bool) -> str:
        words = _("Disorder cured: %(name)s") if on else _("Disorder back: %(name)s")
        return words % {"name": self.shown_name}
