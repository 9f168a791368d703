from django.db import models

from sheets.models.character import Character
from sheets.models.mind import ListedRow


class Power(ListedRow):
    """Something that a creature can do, or that is so of it, for the GM to apply."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="powers")
