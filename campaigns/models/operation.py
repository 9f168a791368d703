from django.db import models
from django.utils import timezone

from campaigns.models.row import NAME_LENGTH, Audience, Row
from campaigns.models.table import Campaign


class Operation(Row):
    """An optional grouping of the case file."""

    EXPORTED = ("campaign_id", "name", "created")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="operations")
    name = models.CharField(max_length=NAME_LENGTH)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def seen_by(self, field: str = "") -> str:
        """Players learn its name when they come to play it."""
        playing = Campaign.objects.filter(id=self.campaign_id, operation=self.id)
        return Audience.PUBLIC if playing.exists() or self.sessions.exists() else Audience.GM
