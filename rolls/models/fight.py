from django.db import models

from campaigns.models import Audience, Campaign, Entry, Row
from campaigns.models.row import ID_LENGTH, NAME_LENGTH
from sheets.models import Character, CharacterRow


class GmRow(Row):
    class Meta:
        abstract = True

    def seen_by(self, field: str = "") -> str:
        return Audience.GM


class Fight(GmRow):
    """Turns being taken, as the GM knows them. Everyone else reads the `TurnMarker`."""

    EXPORTED = ("campaign_id", "name", "round", "acting", "stepping_in")

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    round = models.PositiveIntegerField(default=1)
    # Characters' ids: whose place the order has reached, and who has stepped in there after waiting.
    acting = models.CharField(max_length=ID_LENGTH, blank=True)
    stepping_in = models.CharField(max_length=ID_LENGTH, blank=True)


class Fighter(GmRow):
    """One place in the order of turns."""

    EXPORTED = ("fight_id", "character_id", "position", "number", "waiting", "done_in")

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="fighters")
    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    position = models.PositiveIntegerField()
    # Tells apart foes that the players know by one name. It is 0 until they have seen this one.
    number = models.PositiveSmallIntegerField(default=0)
    waiting = models.BooleanField(default=False)
    done_in = models.PositiveIntegerField(default=0)  # the latest round in which their turn went by

    class Meta:
        ordering = ["position"]


class TurnMarker(Row):
    """All that players and the table display know of a fight. It is derived, so files do not carry it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField()
    acting = models.CharField(max_length=ID_LENGTH, blank=True)
    next = models.CharField(max_length=ID_LENGTH, blank=True)
    members = models.JSONField(default=list)

    def seen_by(self, field: str = "") -> str:
        return Audience.PUBLIC


class Move(Row):
    """What somebody spent their action on in one round of a percentile fight."""

    EXPORTED = ("fighter_id", "round", "seq", "kind", "die", "outcome", "weapon")

    class Kind(models.TextChoices):
        CLOSE = "close"  # a hand-to-hand attack
        DODGE = "dodge"
        FIGHT_BACK = "fight-back"
        STRUCK_BACK = "struck-back"  # fighting back has had its one hit
        AIM = "aim"
        RECOVER = "recover"
        OTHER = "other"

    fighter = models.ForeignKey(Fighter, models.CASCADE, related_name="moves")
    round = models.PositiveIntegerField()
    seq = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, choices=Kind)
    # The roll that goes on opposing attacks.
    die = models.PositiveSmallIntegerField(default=0)
    outcome = models.CharField(max_length=8, blank=True)
    weapon = models.CharField(max_length=ID_LENGTH, blank=True, default="")  # what they fight back with

    class Meta:
        ordering = ["seq"]

    @property
    def subject_id(self) -> str:
        return self.fighter.character_id


class WaitingAttack(CharacterRow):
    """An attack that needs a choice or real dice from this character's player, or else from the GM."""

    EXPORTED = ("character_id", "entry_id", "for_gm")

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")  # its latest step
    for_gm = models.BooleanField(default=False)

    def seen_by(self, field: str = "") -> str:
        return Audience.GM if self.for_gm else Audience.OWNER
