from django.db import models
from django.utils.translation import gettext as _

from campaigns.models import Audience, Campaign, Entry, Row
from campaigns.models.row import NAME_LENGTH
from rules.percentile.names import listed_name, rolled_name
from rules.percentile.skills import HIGHEST_RATING
from sheets.models.character import Character, CharacterRow

# Case folding can lengthen a name.
KEY_LENGTH = 3 * NAME_LENGTH


class Rating(CharacterRow):
    """`key` is the name's `name_key` when it was added, and outlasts a campaign's renaming of the skill."""

    EXPORTED = ("character_id", "key", "name", "value", "first_base")

    character = models.ForeignKey(Character, models.CASCADE, related_name="ratings", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    value = models.PositiveSmallIntegerField()
    # The base that it started from, once the campaign has changed that.
    first_base = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "key"], name="one_rating_a_skill"),
            models.CheckConstraint(condition=models.Q(value__lte=HIGHEST_RATING), name="rating_up_to_99"),
        ]

    def label(self, field: str = "") -> str:
        if field in ("key", "first_base"):
            return ""
        return _("Skill") if field == "name" else rolled_name(self.name)


class Mark(CharacterRow):
    """One cause for a ticked box; its entry places it in a game session.

    The box is ticked for whoever may see any of its marks.
    """

    EXPORTED = ("character_id", "rating_id", "entry_id", "secret")

    character = models.ForeignKey(Character, models.CASCADE, related_name="marks")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="marks")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    secret = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rating", "entry"], name="one_mark_a_cause")]

    def seen_by(self, field: str = "") -> str:
        return Audience.GM if self.secret else Audience.OWNER


class Training(CharacterRow):
    """`uses` is a stat's name ("DEX") or a rating's key ("athletics")."""

    EXPORTED = ("character_id", "name", "uses")

    character = models.ForeignKey(Character, models.CASCADE, related_name="trainings")
    name = models.CharField(max_length=NAME_LENGTH)
    uses = models.CharField(max_length=KEY_LENGTH)

    def label(self, field: str = "") -> str:
        return "" if field else _("Special training: %(name)s") % {"name": listed_name(self.name)}


class CampaignSkill(Row):
    """A campaign's addition to the standard skill list, or its change to one skill of it."""

    EXPORTED = ("campaign_id", "key", "name", "base", "covers", "typed", "hidden")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="skills")
    key = models.CharField(max_length=KEY_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    base = models.PositiveSmallIntegerField()
    covers = models.CharField(max_length=200, blank=True)
    typed = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_listing_a_skill"),
            models.CheckConstraint(condition=models.Q(base__lte=HIGHEST_RATING), name="base_up_to_99"),
        ]

    def seen_by(self, field: str = "") -> str:
        return Audience.PUBLIC
