from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Audience, Campaign, Row, Seat, StoredFile
from campaigns.models.row import NAME_LENGTH
from rules.percentile.names import listed_name
from rules.resources import shown_resource

HIGHEST_RESOURCE = 999


class Colour(models.TextChoices):
    """In the order in which they are given out. Their shades are in static/css/faces.css."""

    TEAL = "teal", gettext_lazy("Teal")
    RUST = "rust", gettext_lazy("Rust")
    VIOLET = "violet", gettext_lazy("Violet")
    OLIVE = "olive", gettext_lazy("Olive")
    BLUE = "blue", gettext_lazy("Blue")
    ROSE = "rose", gettext_lazy("Rose")
    GOLD = "gold", gettext_lazy("Gold")
    GREEN = "green", gettext_lazy("Green")
    PLUM = "plum", gettext_lazy("Plum")


class Character(Row):
    """What a character has in either game. With no seat it waits to be claimed, or is an NPC."""

    ACCESS_FIELDS = ("seat_id",)
    EXPORTED = (
        "campaign_id", "seat_id", "name", "profession", "colour", "is_npc", "retired", "in_scene", "alias",
        "hidden", "portrait_id",
    )  # fmt: skip

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="characters")
    name = models.CharField(max_length=NAME_LENGTH)
    profession = models.CharField(max_length=NAME_LENGTH, blank=True)
    colour = models.CharField(max_length=8, choices=Colour, blank=True, default="")
    portrait = models.ForeignKey(StoredFile, models.RESTRICT, null=True, blank=True, related_name="+")
    is_npc = models.BooleanField("NPC", default=False)
    retired = models.BooleanField(default=False)
    in_scene = models.BooleanField(default=True)
    # In a fight: what the players call an NPC, and whether they have yet to notice it.
    alias = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    hidden = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(is_npc=False) | models.Q(seat=None), name="nobody_holds_an_npc"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def subject_id(self) -> str:
        return self.id

    @property
    def shown_profession(self) -> str:
        return listed_name(self.profession)

    @property
    def held_ready(self) -> bool:
        """A successor of whom the players know nothing. Being retired keeps them out of play meanwhile."""
        return self.hidden and self.retired and not self.is_npc

    def label(self, field: str = "") -> str:
        return {
            "name": _("Name"),
            "profession": _("Profession"),
            "colour": _("Colour"),
            "alias": _("Name for the players"),
            "hidden": _("Hidden"),
        }.get(field, "")

    def switched(self, field: str, on: bool) -> str:
        return self.label(field) if on else _("No longer hidden")


class CharacterRow(Row):
    """A part of one character's sheet."""

    character_id: str

    class Meta:
        abstract = True

    @property
    def subject_id(self) -> str:
        return self.character_id


class Resource(CharacterRow):
    """HP, WP and SAN, or a Universe's resources."""

    COUNTERS = ("current",)
    EXPORTED = ("character_id", "name", "current", "maximum", "extra", "position", "audience")

    character = models.ForeignKey(Character, models.CASCADE, related_name="resources")
    name = models.CharField(max_length=NAME_LENGTH)
    current = models.PositiveSmallIntegerField()
    maximum = models.PositiveSmallIntegerField()
    # How far the maximum stands from what the rules give, as for a creature with HP of its own.
    extra = models.SmallIntegerField(default=0)
    position = models.PositiveSmallIntegerField(default=0)
    audience = models.CharField(max_length=8, choices=Audience, default=Audience.OWNER)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["character", "name"], name="one_resource_a_name"),
            models.CheckConstraint(
                condition=models.Q(current__lte=models.F("maximum")), name="resource_within_maximum"
            ),
        ]

    def label(self, field: str = "") -> str:
        if field == "maximum":
            return _("Most %(resource)s") % {"resource": shown_resource(self.name)}
        return shown_resource(self.name) if field == "current" else ""

    def ceiling(self, field: str) -> int:
        return self.maximum

    def seen_by(self, field: str = "") -> str:
        return self.audience if field != "maximum" else Audience.OWNER


class Competence(CharacterRow):
    """A skill of the Universe in which a pool character may add their Competence Dice."""

    EXPORTED = ("character_id", "name")

    character = models.ForeignKey(Character, models.CASCADE, related_name="competences")
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "name"], name="one_competence_a_skill")]

    def label(self, field: str = "") -> str:
        return _("Competence") if field else _("Competence: %(name)s") % {"name": self.name}
