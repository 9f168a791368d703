from django.db import models

from campaigns.models import Entry
from sheets.models import Character, CharacterRow


class Ask(CharacterRow):
    """One character's part in a call by the GM. `terms` are read by the call's fact."""

    EXPORTED = ("character_id", "call_id", "terms", "hindrance", "answer_id", "closed")

    character = models.ForeignKey(Character, models.CASCADE, related_name="asks")
    call = models.ForeignKey(Entry, models.CASCADE, related_name="asks")
    terms = models.JSONField(default=dict)
    hindrance = models.CharField(max_length=400, blank=True)  # a code for why they cannot try
    answer = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    closed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["call", "character"], name="asked_once_a_call")]
        indexes = [
            models.Index(
                fields=["character"], condition=models.Q(answer=None, closed=False), name="waiting_asks"
            )
        ]

    @property
    def why_not(self) -> str:
        return self.call.fact.hindrance(self)  # type: ignore[attr-defined]
