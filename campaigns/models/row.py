import secrets
import string

from django.db import models

ID_LENGTH = 12
NAME_LENGTH = 100


def new_id() -> str:
    """Random, since a gap in a sequence would give a secret away. Letters only, to be a valid HTML id."""
    number = secrets.randbits(80)
    return "".join(string.ascii_lowercase[number // 26**place % 26] for place in range(ID_LENGTH))


class Row(models.Model):
    """Anything that the journal can add, change, remove and put back."""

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
