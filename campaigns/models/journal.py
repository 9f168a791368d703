from functools import cached_property

from django.db import models
from django.utils import timezone

from campaigns.journal.facts import KINDS, Fact
from campaigns.models.row import ID_LENGTH, Audience, Row
from campaigns.models.table import Campaign, Seat

KEY_LENGTH = 64
# SQLite uses a partial index only for a query that repeats its condition.
IS_SEQUEL = models.Q(follows__gt="")
HAS_CHANGES = models.Q(changed__gt="")


class Entry(Row):
    """One action. `fact` says what happened and `changes` what it did to the rows; neither holds wording."""

    EXPORTED = (
        "campaign_id", "seq", "seat_id", "kind", "audience", "quiet", "undone", "created", "names",
        "data", "changes", "follows", "began", "gm_undoes", "own_dice", "secret", "revealed",
    )  # fmt: skip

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
    follows = models.CharField(max_length=ID_LENGTH, blank=True)  # the entry that it carries on from
    began = models.CharField(max_length=ID_LENGTH, blank=True)  # the first step of an action with several
    then_go = models.TextField(blank=True)  # the page that whoever acted is sent to
    # With real dice: the path and fields of the request, so that it can be made again with the right ones.
    asked_by = models.JSONField(null=True, blank=True)
    gm_undoes = models.BooleanField(default=False)
    own_dice = models.BooleanField(default=False)
    secret = models.BooleanField(default=False)
    revealed = models.BooleanField(default=False)
    imported = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "seq"], name="entries_in_sequence"),
            models.UniqueConstraint(fields=["seat", "key"], name="a_request_counts_once"),
        ]
        indexes = [
            models.Index(fields=["campaign", "seq"], condition=models.Q(undone=True), name="undone_entries"),
            models.Index(fields=["campaign", "kind", "seq"], name="entries_by_kind"),
            models.Index(fields=["campaign", "kind", "follows", "seq"], condition=IS_SEQUEL, name="sequels"),
        ]

    @cached_property
    def fact(self) -> Fact:
        return KINDS[self.kind].model_validate(self.data)


class EntrySubject(models.Model):
    """The index from a character to its entries. `shares_of` says what goes in it."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="subjects")
    subject = models.CharField(max_length=ID_LENGTH)
    seq = models.PositiveIntegerField()
    changed = models.TextField(blank=True, default="")
    changes = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subject", "seq"], name="history_in_sequence")]
        indexes = [
            models.Index(fields=["subject", "seq", "changed"], condition=HAS_CHANGES, name="sheet_changes")
        ]
