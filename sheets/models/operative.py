from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models.row import ID_LENGTH, NAME_LENGTH, Audience
from rules.percentile.names import abbreviation
from rules.percentile.stats import STATS
from sheets.models.character import Character, CharacterRow

DETAIL_LENGTH = 200
TEXT_LENGTH = 5000
# What the history says when a state ends. When it begins, its label says enough.
_ENDED = {
    "insane": _("Temporary insanity is over"),
    "exhausted": _("No longer exhausted"),
    "stunned": _("No longer stunned"),
    "first_aid_tried": _("First Aid may be tried again"),
    "pinned": _("No longer pinned"),
    "near_cover": _("No cover is near"),
    "surprised": _("No longer surprised"),
    "helpless": _("No longer helpless"),
}


class Operative(CharacterRow):
    """What only a character of the percentile game has, NPCs included."""

    EXPORTED = (
        "character_id", "breaking_point", "violence", "helplessness", "insane", "exhausted", "stunned",
        "first_aid_tried", "creature", "huge", "unharmable", "wounds", "san_loss", "employer", "nationality",
        "sex", "age", "education", "description", "pinned", "pinned_by", "cover", "near_cover", "surprised",
        "helpless", "woken", "revivable", "injury_test_due", "injury_loss", "copied",
        "epitaph",
    )  # fmt: skip

    character = models.OneToOneField(Character, models.CASCADE, related_name="operative")
    breaking_point = models.PositiveSmallIntegerField(_("Breaking Point"), default=0)
    violence = models.PositiveSmallIntegerField(_("Incidents of violence"), default=0)
    helplessness = models.PositiveSmallIntegerField(_("Incidents of helplessness"), default=0)
    insane = models.BooleanField(_("Temporary insanity"), default=False)
    exhausted = models.BooleanField(_("Exhausted"), default=False)
    stunned = models.BooleanField(_("Stunned"), default=False)
    first_aid_tried = models.BooleanField(_("First Aid tried"), default=False)
    pinned = models.BooleanField(_("Pinned"), default=False)
    pinned_by = models.CharField("", max_length=ID_LENGTH, blank=True, default="")  # a character's id
    cover = models.PositiveSmallIntegerField(_("Cover"), default=0)
    near_cover = models.BooleanField(_("Cover is near"), default=False)
    surprised = models.BooleanField(_("Surprised"), default=False)
    helpless = models.BooleanField(_("Helpless"), default=False)
    woken = models.BooleanField("", default=False)  # conscious at HP 1 or 2, until the next loss
    revivable = models.BooleanField("", default=False)  # dead, and allowed one First Aid test
    injury_test_due = models.BooleanField("", default=False)
    injury_loss = models.PositiveSmallIntegerField("", default=0)  # until the GM chooses the stat
    copied = models.BooleanField("", default=False)  # an NPC that was made for one fight
    # A creature has only the skills that it is given, whatever the campaign's list holds.
    creature = models.BooleanField(_("Creature"), default=False)
    huge = models.BooleanField(_("Huge"), default=False)
    unharmable = models.BooleanField(_("Cannot be harmed"), default=False)
    wounds = models.TextField(_("Wounds"), max_length=TEXT_LENGTH, blank=True)
    san_loss = models.CharField(_("SAN loss on sight"), max_length=NAME_LENGTH, blank=True)
    employer = models.CharField(_("Employer"), max_length=DETAIL_LENGTH, blank=True)
    nationality = models.CharField(_("Nationality"), max_length=DETAIL_LENGTH, blank=True)
    sex = models.CharField(_("Sex"), max_length=DETAIL_LENGTH, blank=True)
    age = models.CharField(_("Age"), max_length=DETAIL_LENGTH, blank=True)
    education = models.CharField(_("Education"), max_length=DETAIL_LENGTH, blank=True)
    epitaph = models.CharField(_("Epitaph"), max_length=DETAIL_LENGTH, blank=True, default="")
    description = models.TextField(_("Description"), max_length=TEXT_LENGTH, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(violence__lte=3, helplessness__lte=3), name="three_adaptation_boxes"
            )
        ]

    def label(self, field: str = "") -> str:
        return str(getattr(self._meta.get_field(field), "verbose_name", "")) if field else ""

    def switched(self, field: str, on: bool) -> str:
        if field not in _ENDED:
            return super().switched(field, on)
        return self.label(field) if on else str(_ENDED[field])

    def labelled(self, *fields: str) -> list[tuple[str, str, Any]]:
        """Each field with its label and value."""
        return [(field, self.label(field), getattr(self, field)) for field in fields]

    def seen_by(self, field: str = "") -> str:
        return Audience.SANITY if field in ("", "breaking_point") else Audience.OWNER


class Stat(CharacterRow):
    """A creature may lack some of the six."""

    EXPORTED = ("character_id", "name", "value", "feature")

    character = models.ForeignKey(Character, models.CASCADE, related_name="stats")
    name = models.CharField(max_length=3, choices=STATS)
    value = models.PositiveSmallIntegerField()
    feature = models.CharField(max_length=DETAIL_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "name"], name="one_stat_a_name")]

    def label(self, field: str = "") -> str:
        stat = abbreviation(self.name)
        return _("%(stat)s in a word") % {"stat": stat} if field == "feature" else stat
