from django.db import models

from sheets.models import Character, CharacterRow, Rating


class AwaitedDie(CharacterRow):
    """A skill that was marked when its game session ended, and waits for its player's real die."""

    EXPORTED = ("character_id", "rating_id", "formula")

    character = models.ForeignKey(Character, models.CASCADE, related_name="awaited_dice")
    rating = models.OneToOneField(Rating, models.CASCADE, related_name="+")
    formula = models.CharField(max_length=8)
