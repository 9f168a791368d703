"""Who has which handout. These rows are the GM's own: a player hears of them by the entry alone."""

from django.db import models
from django.utils import timezone

from campaigns.models import Audience, Campaign, Handout, Row, Seat
from campaigns.models.row import ID_LENGTH, NAME_LENGTH
from sheets.models.character import Character, CharacterRow


class Disclosure(Row):
    """To one character or, with none, to everyone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    session = models.PositiveIntegerField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def seen_by(self, field: str = "") -> str:
        return Audience.GM


class Showing(Disclosure):
    EXPORTED = (
        "campaign_id", "character_id", "session", "created", "handout_id", "seat_id", "on_tv", "shared_by",
    )  # fmt: skip

    handout = models.ForeignKey(Handout, models.CASCADE, related_name="showings")
    # A private note is for one person, and does not go with the character to its next player.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    on_tv = models.BooleanField(default=False)  # there, and on nobody's sheet
    shared_by = models.CharField(max_length=NAME_LENGTH, blank=True)

    @property
    def to_everyone(self) -> bool:
        return self.character_id is None and not self.on_tv


class Lift(Disclosure):
    """A blacked-out passage that can now be read."""

    EXPORTED = ("campaign_id", "character_id", "session", "created", "handout_id", "passage")

    handout = models.ForeignKey(Handout, models.CASCADE, related_name="lifts")
    passage = models.CharField(max_length=24)


class Receipt(CharacterRow):
    """A player has noticed a showing or a lift. It is no foreign key, so that it never hinders an undo."""

    EXPORTED = ("character_id", "disclosure", "read")

    character = models.ForeignKey(Character, models.CASCADE, related_name="receipts")
    disclosure = models.CharField(max_length=ID_LENGTH)
    read = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "disclosure"], name="noticed_once")]
