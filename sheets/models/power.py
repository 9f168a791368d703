from django.db import models
from django.utils.translation import gettext_lazy as _

from sheets.models.character import Character
from sheets.models.mind import ListedRow


class Power(ListedRow):
    """Something that a creature can do, or that is so of it, for the GM to apply."""

    TITLE = _("Power")
    EXPORTED = ("name", "notes", "position", "character_id")

    character = models.ForeignKey(Character, models.CASCADE, related_name="powers")
