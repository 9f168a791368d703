from django.db import models

from campaigns.models import Audience, Entry
from campaigns.models.row import NAME_LENGTH
from sheets.models import Character, CharacterRow


class WaitingChallenge(CharacterRow):
    """Dice that have fallen and wait for a choice. `throw` holds the table that they were rolled on."""

    EXPORTED = ("character_id", "entry_id", "throw", "secret")

    character = models.ForeignKey(Character, models.CASCADE, related_name="waiting_challenges")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")  # the roll
    throw = models.JSONField()
    secret = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(secret=False), name="one_challenge_at_a_time"
            )
        ]

    def seen_by(self, field: str = "") -> str:
        return Audience.GM if self.secret else Audience.OWNER


class Proposal(CharacterRow):
    """A skill that a player wants to try, waiting for the Conductor's number."""

    EXPORTED = ("character_id", "skill")

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    skill = models.CharField(max_length=NAME_LENGTH)
