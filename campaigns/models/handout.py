from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models.operation import Operation
from campaigns.models.row import NAME_LENGTH, Audience, Row
from campaigns.models.stored_file import StoredFile
from campaigns.models.table import Campaign

TEXT_LENGTH = 20_000


class Handout(Row):
    """As the GM wrote it. Anyone else gets a copy, from `screens.case.copies`."""

    EXPORTED = ("campaign_id", "operation_id", "title", "text", "verbatim", "clue", "created")
    NAMED_BY = "title"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="handouts")
    operation = models.ForeignKey(Operation, models.SET_NULL, null=True, blank=True, related_name="handouts")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)  # a private note has none
    text = models.TextField(blank=True)
    verbatim = models.BooleanField(default=False)  # a note from before there was Markdown
    clue = models.CharField(max_length=NAME_LENGTH, blank=True)  # what finds it, as in "Forensics 40"
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or _("A private note")

    def seen_by(self, field: str = "") -> str:
        return Audience.GM


class Attachment(Row):
    EXPORTED = ("handout_id", "file_id", "place")

    handout = models.ForeignKey(Handout, models.CASCADE, related_name="attachments")
    file = models.ForeignKey(StoredFile, models.RESTRICT, related_name="+")
    place = models.PositiveIntegerField()

    class Meta:
        ordering = ["place", "id"]

    def seen_by(self, field: str = "") -> str:
        return Audience.GM
