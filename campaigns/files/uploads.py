"""From an upload to a file that is ready to be kept. This is slow, so it comes before the campaign's lock.

A route that takes uploads must end in "/upload", which is how the server knows to let a large request in.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from PIL import Image

from campaigns.access import View, viewer_at
from campaigns.files import pictures, store
from campaigns.models import MediaType, StoredFile
from rules.errors import Refused

MEGABYTE = 2**20
MOST_PICTURE_MB = 40
MOST_PDF_MB = 20
MOST_REQUEST_MB = 100
PDF_SIGNATURE = b"%PDF-"


def with_uploads(read: Callable[[HttpRequest], Any], gm: bool = False) -> Callable[[View], View]:
    """Goes above `@acts`, and gives its view what `read` returns, as `uploaded`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def reading_first(request: HttpRequest, campaign_id: str, **path: Any) -> HttpResponse:
            if request.method != "POST":
                return view(request, campaign_id, **path)
            campaign = viewer_at(request, campaign_id, gm).campaign
            uploaded = read(request)
            with store.saved_ahead(campaign, uploaded if isinstance(uploaded, list) else []):
                return view(request, campaign_id, uploaded=uploaded, **path)

        return reading_first

    return decorate


def read_picture(upload: UploadedFile) -> Image.Image:
    """Upright and resized. Crop it if need be, and pass it to `picture_file`."""
    _require_at_most(upload, MOST_PICTURE_MB)
    try:
        return pictures.upright(upload)
    except pictures.NoPicture as error:
        cause = _("“%(name)s” is not a picture that can be read. Use JPEG, PNG, WebP or HEIC.")
        raise Refused(cause % {"name": upload.name}) from error


def picture_file(picture: Image.Image) -> StoredFile:
    content = pictures.as_webp(picture)
    return StoredFile(
        media_type=MediaType.PICTURE, width=picture.width, height=picture.height, content=content
    )


def picture_or_pdf(upload: UploadedFile) -> StoredFile:
    """Told apart by their contents, whatever they are called."""
    is_pdf = upload.read(len(PDF_SIGNATURE)) == PDF_SIGNATURE
    upload.seek(0)
    if not is_pdf:
        return picture_file(read_picture(upload))
    _require_at_most(upload, MOST_PDF_MB)
    return StoredFile(media_type=MediaType.PDF, content=upload.read())


def _require_at_most(upload: UploadedFile, megabytes: int) -> None:
    if (upload.size or 0) > megabytes * MEGABYTE:
        cause = _("“%(name)s” is too large: the limit is %(most)d MB.")
        raise Refused(cause % {"name": upload.name, "most": megabytes})
