from django.db import models

from campaigns.models import Audience, Campaign, Operation, Row
from campaigns.models.row import NAME_LENGTH
from sheets.models.character import Character

MOST_IN_AN_ENCOUNTER = 50


class Encounter(Row):
    """A fight that the GM has prepared. Starting it brings on copies, so it can be started again."""

    EXPORTED = ("campaign_id", "operation_id", "name")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    operation = models.ForeignKey(
        Operation, models.SET_NULL, null=True, blank=True, related_name="encounters"
    )
    name = models.CharField(max_length=NAME_LENGTH)

    def __str__(self) -> str:
        return self.name

    def seen_by(self, field: str = "") -> str:
        return Audience.GM


class EncounterFoe(Row):
    """So many copies of one NPC."""

    EXPORTED = ("encounter_id", "character_id", "count")

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="foes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField(default=1)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["encounter", "character"], name="listed_once_an_encounter"),
            models.CheckConstraint(
                condition=models.Q(count__range=(1, MOST_IN_AN_ENCOUNTER)), name="foes_within_limit"
            ),
        ]

    def seen_by(self, field: str = "") -> str:
        return Audience.GM
