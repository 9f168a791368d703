from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models.row import NAME_LENGTH
from rules.percentile.names import listed_name
from sheets.models.character import Character
from sheets.models.mind import ListedRow
from sheets.models.skill import KEY_LENGTH


class Weapon(ListedRow):
    """It rolls `uses` (a stat's name or a rating's key), or `chance` where a stat block gives only that."""

    TITLE = gettext_lazy("Weapon")
    COUNTERS = ("ammo",)
    EXPORTED = (
        "name", "notes", "position", "character_id", "uses", "chance", "attack_bonus", "damage", "str_bonus",
        "lethality", "lethality_only_on_burst", "armor_piercing", "range", "kill_radius", "ammo", "capacity",
        "needs_training", "dropped",
    )  # fmt: skip

    character = models.ForeignKey(Character, models.CASCADE, related_name="weapons")
    uses = models.CharField(max_length=KEY_LENGTH, blank=True)
    chance = models.PositiveSmallIntegerField(null=True, blank=True)
    attack_bonus = models.SmallIntegerField(default=0)
    damage = models.CharField(max_length=20, blank=True)
    str_bonus = models.BooleanField(default=False)
    lethality = models.PositiveSmallIntegerField(default=0)
    lethality_only_on_burst = models.BooleanField(default=False)
    armor_piercing = models.PositiveSmallIntegerField(default=0)
    range = models.CharField(max_length=NAME_LENGTH, blank=True)
    kill_radius = models.CharField(max_length=NAME_LENGTH, blank=True)
    ammo = models.PositiveSmallIntegerField(null=True, blank=True)
    capacity = models.PositiveSmallIntegerField(null=True, blank=True)
    needs_training = models.CharField(max_length=NAME_LENGTH, blank=True)
    dropped = models.BooleanField(default=False)  # by a disarm, until it is picked up or the fight ends

    @property
    def shown_name(self) -> str:
        return listed_name(self.name)

    def ceiling(self, field: str) -> int | None:
        return self.capacity

    def label(self, field: str = "") -> str:
        if field == "dropped":
            return _("%(weapon)s dropped") % {"weapon": self.shown_name}
        return super().label(field)

    def switched(self, field: str, on: bool) -> str:
        if field != "dropped":
            return super().switched(field, on)
        return self.label(field) if on else _("%(weapon)s back in hand") % {"weapon": self.shown_name}


class Armor(ListedRow):
    TITLE = gettext_lazy("Armor")
    EXPORTED = ("name", "notes", "position", "character_id", "rating", "worn")

    character = models.ForeignKey(Character, models.CASCADE, related_name="armor")
    rating = models.PositiveSmallIntegerField()
    worn = models.BooleanField(default=True)

    @property
    def shown_name(self) -> str:
        return listed_name(self.name)

    def switched(self, field: str, on: bool) -> str:
        words = _("Armor put on: %(name)s") if on else _("Armor taken off: %(name)s")
        return words % {"name": self.shown_name}


class Gear(ListedRow):
    TITLE = gettext_lazy("Gear")
    EXPORTED = ("name", "notes", "position", "character_id")

    character = models.ForeignKey(Character, models.CASCADE, related_name="gear")
