from django.db import models

from campaigns.models import Entry
from sheets.models import Character, CharacterRow


class PendingLoss(CharacterRow):
    """A SAN loss that has been rolled, and waits for its player to take it or project it."""

    EXPORTED = ("character_id", "entry_id", "amount", "source")

    character = models.OneToOneField(Character, models.CASCADE, related_name="pending_loss")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    amount = models.PositiveSmallIntegerField()
    source = models.CharField(max_length=16)
