from django.db import models

from campaigns.models.row import Row
from campaigns.models.table import Campaign


class MediaType(models.TextChoices):
    PICTURE = "image/webp"
    PDF = "application/pdf"


class StoredFile(Row):
    """A picture or a PDF. It never changes, and the journal knows only its id: see `campaigns.files`.

    Refer to it with `on_delete=RESTRICT`. Reading a row reads its bytes, so defer `content` in a list.
    """

    EXPORTED = ("campaign_id", "media_type", "width", "height", "content")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="files")
    media_type = models.CharField(max_length=20, choices=MediaType)
    width = models.PositiveIntegerField(default=0)
    height = models.PositiveIntegerField(default=0)
    spare = models.BooleanField(default=False)  # nothing used it when the last game session ended
    content = models.BinaryField()  # last, so that SQLite reaches the other columns without passing it

    @property
    def is_picture(self) -> bool:
        return self.media_type == MediaType.PICTURE
