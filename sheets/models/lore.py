from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Audience, Campaign, Row
from campaigns.models.row import NAME_LENGTH
from sheets.models.character import Character, CharacterRow
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH


class LoreKind(models.TextChoices):
    TOME = "tome", gettext_lazy("Tome")
    RITUAL = "ritual", gettext_lazy("Ritual")


class Lore(Row):
    """A tome or a ritual as the GM wrote it. Players see none of it, only their own `HeldLore`."""

    EXPORTED = (
        "campaign_id", "kind", "name", "notes", "language", "study_time", "san_loss", "unnatural", "skills",
        "use_wp", "use_san", "use_hp", "use_pow", "use_words",
    )  # fmt: skip

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="lore")
    kind = models.CharField(max_length=8, choices=LoreKind)
    name = models.CharField(max_length=DETAIL_LENGTH)
    notes = models.TextField(max_length=TEXT_LENGTH, blank=True)
    language = models.CharField(max_length=DETAIL_LENGTH, blank=True)
    study_time = models.CharField(max_length=DETAIL_LENGTH, blank=True)
    # What finishing a tome, or learning a ritual, costs and teaches.
    san_loss = models.CharField(max_length=NAME_LENGTH, blank=True)
    unnatural = models.PositiveSmallIntegerField(default=0)
    skills = models.JSONField(default=dict, blank=True)  # points by the skill's name
    # What each use of a ritual costs.
    use_wp = models.CharField(max_length=NAME_LENGTH, blank=True)
    use_san = models.CharField(max_length=NAME_LENGTH, blank=True)
    use_hp = models.CharField(max_length=NAME_LENGTH, blank=True)
    use_pow = models.CharField(max_length=NAME_LENGTH, blank=True)
    use_words = models.TextField(max_length=TEXT_LENGTH, blank=True)

    def seen_by(self, field: str = "") -> str:
        return Audience.GM


class TomeRitual(Row):
    """A ritual that a tome holds."""

    EXPORTED = ("tome_id", "ritual_id")

    tome = models.ForeignKey(Lore, models.CASCADE, related_name="contents")
    ritual = models.ForeignKey(Lore, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tome", "ritual"], name="a_ritual_once_in_a_tome")]

    def seen_by(self, field: str = "") -> str:
        return Audience.GM


class HeldLore(CharacterRow):
    """A tome or ritual on a sheet, under the name that the GM gave out."""

    EXPORTED = ("character_id", "lore_id", "name", "notes", "known", "gone")

    character = models.ForeignKey(Character, models.CASCADE, related_name="lore")
    lore = models.ForeignKey(Lore, models.CASCADE, related_name="holders")
    name = models.CharField(max_length=DETAIL_LENGTH)
    notes = models.TextField(max_length=TEXT_LENGTH, blank=True)
    known = models.BooleanField(default=False)  # the tome is finished, or the ritual learned
    # Taken back once known. The row stays, since each Operative gains from it only once.
    gone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "lore"], name="one_copy_of_lore")]

    def label(self, field: str = "") -> str:
        return _("Tome or ritual") if field == "name" else ""
