from django.db import models

from campaigns.models import Audience, Campaign, Row, Seat
from campaigns.models.row import NAME_LENGTH
from sheets.models.character import Character, CharacterRow

NOTE_LENGTH = 100_000


class Note(Row):
    """A character's notes, or the GM's on a character or, with no character, on the campaign."""

    EXPORTED = ("campaign_id", "character_id", "audience", "text", "version", "author")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="notes")
    audience = models.CharField(max_length=8, choices=Audience)
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)
    author = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "audience"], name="one_note_an_audience"),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(character=None), name="one_campaign_note"
            ),
        ]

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


class PassedNote(CharacterRow):
    """A private note from the GM. It waits on the player's screen until they have read it."""

    EXPORTED = ("character_id", "seat_id", "text")

    character = models.ForeignKey(Character, models.CASCADE, related_name="passed_notes")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    text = models.TextField()
