from django.db import models

from sheets.models.character import Character, CharacterRow
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH


class ListedRow(CharacterRow):
    """A named line in one of the sheet's lists."""

    name = models.CharField(max_length=DETAIL_LENGTH)
    notes = models.TextField(max_length=TEXT_LENGTH, blank=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True
        ordering = ["position"]

    def label(self, field: str = "") -> str:
        what = f"{type(self).__name__}: {self.name}"
        return what if field in ("", "score") else f"{what}, {field.replace('_', ' ')}"


class Bond(ListedRow):
    COUNTERS = ("score",)

    character = models.ForeignKey(Character, models.CASCADE, related_name="bonds")
    score = models.PositiveSmallIntegerField()

    def ceiling(self, field: str) -> int | None:
        return self.character.stats.filter(name="CHA").values_list("value", flat=True).first()


class Motivation(ListedRow):
    character = models.ForeignKey(Character, models.CASCADE, related_name="motivations")
    crossed_out = models.BooleanField(default=False)


class Disorder(ListedRow):
    character = models.ForeignKey(Character, models.CASCADE, related_name="disorders")
    cured = models.BooleanField(default=False)
