from django.db import models
from django.utils import timezone

from campaigns.models.table import Campaign


class DiscordChannel(models.Model):
    """Where a campaign's public news is posted, and how far that has got.

    It holds a secret, so it is no `Row`: neither the journal nor a campaign file can carry it.
    """

    class Trouble(models.TextChoices):
        UNREACHABLE = "unreachable"
        REFUSED = "refused"  # one message, which was skipped
        DELETED = "deleted"

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    webhook = models.CharField(max_length=240)  # "ID/TOKEN", and never a host
    thread = models.CharField(max_length=20, blank=True)
    language = models.CharField(max_length=10)
    cursor = models.PositiveIntegerField()  # every entry up to this one is dealt with
    parts_sent = models.PositiveIntegerField(default=0)  # of the next, if it takes several messages
    test_wanted = models.BooleanField(default=True)
    due = models.DateTimeField(default=timezone.now)  # nothing is sent before then
    held_until = models.DateTimeField(default=timezone.now)  # by the worker that is sending
    failures = models.PositiveIntegerField(default=0)
    trouble = models.CharField(max_length=12, choices=Trouble, blank=True)
