import secrets
import string
from functools import cache
from typing import Any, ClassVar

from django.db import models
from django.utils.translation import gettext as _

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


def reach(audience: str) -> int:
    """Greater for a wider audience."""
    return -Audience.values.index(audience)


class Row(models.Model):
    """Anything that the journal can add, change, remove and put back."""

    # Fields whose changes are undone as differences, so that later changes to them stand.
    COUNTERS: ClassVar[tuple[str, ...]] = ()
    # Fields that decide who may see what: when they change, open streams must be authorised again.
    ACCESS_FIELDS: ClassVar[tuple[str, ...]] = ()
    # The fields that campaign files carry, besides the id. With none, the row stays on this site.
    EXPORTED: ClassVar[tuple[str, ...]] = ()
    # The one field that `label` may read: the journal keeps it with each change.
    NAMED_BY: ClassVar[str] = "name"
    # The journal, campaign files and live topics know a row by its class's name in small letters, and a
    # field by its column's. After renaming either, give the first name here; a test holds you to it.
    JOURNAL_NAME: ClassVar[str] = ""
    JOURNAL_FIELDS: ClassVar[dict[str, str]] = {}

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True

    @classmethod
    @cache
    def journal_name(cls) -> str:
        return cls.JOURNAL_NAME or cls.__name__.lower()

    @classmethod
    def journal_field(cls, attname: str) -> str:
        return cls.JOURNAL_FIELDS.get(attname, attname)

    @classmethod
    @cache
    def journal_fields(cls) -> "dict[str, models.Field[Any, Any]]":
        return {cls.journal_field(field.attname): field for field in cls._meta.concrete_fields}

    @property
    def subject_id(self) -> str:
        """The character whose history shows changes to this row, if any."""
        return ""

    @property
    def is_gone(self) -> bool:
        """Kept only for the journal's sake, so that no undo may make anything refer to it again."""
        return False

    def label(self, field: str = "") -> str:
        """What the history calls this row, or one field of it. Empty leaves the change unlisted."""
        return ""

    def switched(self, field: str, on: bool) -> str:
        """What the history says when a field that is true or false changes."""
        return (_("%(label)s: yes") if on else _("%(label)s: no")) % {"label": self.label(field)}

    def ceiling(self, field: str) -> int | None:
        """The most that one of its `COUNTERS` can be."""
        return None

    def seen_by(self, field: str = "") -> str:
        """The audience of a change to this row, or to one field of it."""
        return Audience.OWNER
