from django.db import models
from django.utils import timezone

from campaigns.models.row import ID_LENGTH, Audience, Row
from campaigns.models.table import Campaign, Seat

KEY_LENGTH = 64


class Entry(Row):
    """One action. `data` says what happened and `changes` what it did to the rows; neither holds HTML."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)
    kind = models.CharField(max_length=32)
    audience = models.CharField(max_length=8, choices=Audience)
    quiet = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    names = models.JSONField(default=dict)  # the characters concerned: id to name, as it was then
    data = models.JSONField(default=dict)
    changes = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "seq"], name="entries_in_sequence"),
            models.UniqueConstraint(fields=["seat", "key"], name="a_request_counts_once"),
        ]
        indexes = [
            models.Index(fields=["campaign", "seq"], condition=models.Q(undone=True), name="undone_entries"),
            models.Index(fields=["campaign", "kind", "seq"], name="entries_by_kind"),
        ]


class EntrySubject(models.Model):
    """The index from a character to its entries."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="subjects")
    subject = models.CharField(max_length=ID_LENGTH)
    seq = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subject", "seq"], name="history_in_sequence")]
