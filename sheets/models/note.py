from django.db import models
from django.utils.translation import gettext as _

from campaigns.models import Audience, Campaign, Operation, Row
from campaigns.models.row import NAME_LENGTH
from sheets.models.character import Character

NOTE_LENGTH = 100_000


class Note(Row):
    """A text that saves itself.

    With a character, it is their player's notes or the GM's on them. With a title, it is one of the GM's
    in the case file. With a game session, it is its "Previously…". With none of these, it is the GM's
    notes on the campaign or, if it is public, the party's page.
    """

    EXPORTED = (
        "campaign_id", "character_id", "audience", "text", "version", "author",
        "title", "operation_id", "session",
    )  # fmt: skip
    NAMED_BY = "title"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="notes")
    audience = models.CharField(max_length=8, choices=Audience)
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)
    author = models.CharField(max_length=NAME_LENGTH, blank=True)
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    operation = models.ForeignKey(Operation, models.SET_NULL, null=True, blank=True, related_name="notes")
    session = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "audience"], name="one_note_an_audience"),
            models.UniqueConstraint(
                fields=["campaign", "audience"],
                condition=models.Q(character=None, title="", session=None),
                name="one_campaign_note_an_audience",
            ),
            models.UniqueConstraint(fields=["campaign", "session"], name="one_previously_a_session"),
        ]

    def __str__(self) -> str:
        if self.title:
            return self.title
        if self.session:
            return _("Previously… (session %(number)d)") % {"number": self.session}
        if self.character is None:
            return _("Campaign notes") if self.audience == Audience.GM else _("Party page")
        words = _("Private notes on %(name)s") if self.audience == Audience.GM else _("%(name)s’s notes")
        return words % {"name": self.character.name}

    @property
    def subject_id(self) -> str:
        return self.character_id or ""

    def seen_by(self, field: str = "") -> str:
        return self.audience


class NoteCopy(Row):
    """The other text, when two people wrote in one note at once. It stays until somebody settles it."""

    EXPORTED = ("note_id", "text", "author")

    note = models.ForeignKey(Note, models.CASCADE, related_name="copies")
    text = models.TextField()
    author = models.CharField(max_length=NAME_LENGTH, blank=True)

    @property
    def subject_id(self) -> str:
        return self.note.subject_id

    def seen_by(self, field: str = "") -> str:
        return self.note.audience
