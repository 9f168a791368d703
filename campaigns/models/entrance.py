"""The ways in: links, invitations and requests to rejoin."""

import secrets
from base64 import b32encode
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.models.row import Row
from campaigns.models.table import Campaign, Seat

CODE_LENGTH = 6
LINK_CODE_LENGTH = 20
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be mistaken for another


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_digits() -> str:
    return f"{secrets.randbelow(10_000):04}"


def in_a_week() -> datetime:
    return timezone.now() + timedelta(days=7)


class SignInLink(Row):
    """It signs in `user` or, with none, makes the account that its purpose calls for."""

    class Purpose(models.TextChoices):
        OWNER = "owner"
        GM = "gm", "GM"
        DEVICE = "device"
        DEMO = "demo"

    token_hash = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=8, choices=Purpose)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    destination = models.CharField(max_length=100, default="/")
    expires = models.DateTimeField()
    used_by = models.CharField(max_length=64, blank=True)  # the browser that may send it again, briefly


class Invitation(Row):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="invitation")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    expires = models.DateTimeField(default=in_a_week)

    @property
    def takes_new_seats(self) -> bool:
        return timezone.now() < self.expires and not self.campaign.archived

    @property
    def link_code(self) -> str:
        """The code as links and QR codes have it, with so much added that tries need no limit."""
        proof = salted_hmac("invitation", f"{self.id} {self.code}", algorithm="sha256").digest()
        return (self.code + b32encode(proof).decode())[:LINK_CODE_LENGTH]


class Rejoin(Row):
    """A device that asks for an existing seat and waits for the GM."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digits = models.CharField(max_length=4, default=new_digits)
    asked = models.DateTimeField(default=timezone.now)


class Attempt(models.Model):
    """A recent guess. Kept in the database so that every worker counts the same ones."""

    bucket = models.CharField(max_length=64, db_index=True)
    made = models.DateTimeField(default=timezone.now, db_index=True)
