import secrets
import string
from typing import ClassVar

from django.db import models

ID_LENGTH = 12
NAME_LENGTH = 100


def new_id() -> str:
    """Random, since a gap in a sequence would give a secret away. Letters only, to be a valid HTML id."""
    number = secrets.randbits(80)
    return "".join(string.ascii_lowercase[number // 26**place % 26] for place in range(ID_LENGTH))


class Audience(models.TextChoices):
    PUBLIC = "public"  # every seat and the table display
    OWNER = "owner"  # the GM, and whoever plays the character concerned
    SANITY = "sanity"  # as OWNER, but the GM alone while the campaign hides SAN
    GM = "gm", "GM"


class Row(models.Model):
    """Anything that the journal can add, change, remove and put back."""

    # Fields whose changes are undone as differences, so that later changes to them stand.
    COUNTERS: ClassVar[tuple[str, ...]] = ()
    # Fields that decide who may see what: when they change, open streams must be authorised again.
    ACCESS_FIELDS: ClassVar[tuple[str, ...]] = ()

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True

    @property
    def subject_id(self) -> str:
        """The character whose history shows changes to this row, if any."""
        return ""

    def label(self, field: str = "") -> str:
        """What the history calls this row, or one field of it. Empty leaves the change unlisted."""
        return ""

    def seen_by(self, field: str = "") -> str:
        """The audience of a change to this row, or to one field of it."""
        return Audience.OWNER
