from django.db import models

from campaigns.models import Audience, Row, Seat


class OperativeDraft(Row):
    """The Operative that a seat is making. `plan` is a `rules.percentile.plan.Plan`."""

    EXPORTED = ("seat_id", "plan", "step")

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    plan = models.JSONField()
    step = models.CharField(max_length=20, blank=True)  # where to take it up again

    def seen_by(self, field: str = "") -> str:
        return Audience.GM
