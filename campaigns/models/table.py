from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.games import Game, installed
from campaigns.models.row import NAME_LENGTH, Audience, Row


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player"


class Campaign(Row):
    ACCESS_FIELDS = ("hide_sanity", "display_token")
    EXPORTED = (
        "name", "game", "created", "archived", "last_seq", "session_number", "session_first_seq",
        "improvement", "hide_sanity", "universe", "operation_id",
    )  # fmt: skip

    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=12)
    created = models.DateTimeField(default=timezone.now)
    archived = models.BooleanField(default=False)
    last_seq = models.PositiveIntegerField(default=0, editable=False)
    session_number = models.PositiveIntegerField("game session", default=1)
    session_first_seq = models.PositiveIntegerField(default=1, editable=False)
    improvement = models.CharField(max_length=8, default="1D4−1")
    hide_sanity = models.BooleanField("SAN hidden from players", default=False)
    display_token = models.CharField(max_length=40, blank=True, db_index=True)
    universe = models.JSONField(null=True, blank=True)
    # The one being played, to which the running game session belongs.
    operation = models.ForeignKey("Operation", models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.name

    def label(self, field: str = "") -> str:
        return {
            "name": _("Campaign name"),
            "archived": _("Archived"),
            "improvement": _("Improvement"),
            "hide_sanity": _("SAN hidden from players"),
        }.get(field, "")

    def switched(self, field: str, on: bool) -> str:
        if field == "archived":
            return _("Campaign archived") if on else _("Campaign restored")
        return self.label(field) if on else _("SAN shown to players")

    def seen_by(self, field: str = "") -> str:
        return Audience.GM if field == "display_token" else Audience.PUBLIC

    @property
    def played(self) -> Game:
        return installed()[self.game]

    @property
    def gm_title(self) -> str:
        return str(self.played.gm_title)


class Seat(Row):
    """One person's place at a table. A removed seat stays, so that the journal can still name it."""

    ACCESS_FIELDS = ("removed", "role")
    EXPORTED = ("campaign_id", "name", "role", "own_dice", "removed")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=8, choices=Role, default=Role.PLAYER)
    own_dice = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def is_gone(self) -> bool:
        return self.removed

    def seen_by(self, field: str = "") -> str:
        return Audience.PUBLIC


class SeatHolder(Row):
    """A seat can have several: a phone that rejoins gets the seat, never the first phone's account."""

    ACCESS_FIELDS = ("seat_id",)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="holders")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="holdings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_seat_a_campaign")]


class GameSession(Row):
    """A game session that has ended, as a span of the journal. The running one is on the campaign."""

    EXPORTED = ("campaign_id", "number", "first_seq", "last_seq", "ended", "operation_id")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ended_sessions")
    number = models.PositiveIntegerField()
    first_seq = models.PositiveIntegerField()
    last_seq = models.PositiveIntegerField()
    ended = models.DateTimeField(default=timezone.now)
    operation = models.ForeignKey(
        "Operation", models.SET_NULL, null=True, blank=True, related_name="sessions"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="a_session_ends_once")]

    def seen_by(self, field: str = "") -> str:
        return Audience.PUBLIC


class Hidden(models.Model):
    """Marks a campaign that nobody can enter, while it is filled or erased: see `campaigns.bulk.hidden`."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="hidden")
    key = models.CharField(max_length=100, blank=True)  # by which its importer asks how far it is
    percent = models.PositiveSmallIntegerField(default=0)
    touched = models.DateTimeField(default=timezone.now)
    doomed = models.BooleanField(default=False)
