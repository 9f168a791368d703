from django.db import models

from campaigns.models import Audience, Campaign, Entry, Row
from sheets.models import Character, CharacterRow


class Homecoming(Row):
    """A campaign has one while its home scenes are open."""

    EXPORTED = ("campaign_id",)

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")

    def seen_by(self, field: str = "") -> str:
        return Audience.PUBLIC


class HomeScene(CharacterRow):
    """A pursuit that has been played. Its entry says how it went."""

    EXPORTED = ("homecoming_id", "character_id", "entry_id")

    homecoming = models.ForeignKey(Homecoming, models.CASCADE, related_name="scenes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")


class ExtraScene(CharacterRow):
    """The GM's leave for one more pursuit, until it is used."""

    EXPORTED = ("homecoming_id", "character_id")

    homecoming = models.ForeignKey(Homecoming, models.CASCADE, related_name="extras")
    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
