"""Sends a stored file. The view that calls this has decided who may see it."""

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header

from campaigns.models import StoredFile

_NEVER_A_PAGE = "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-downloads"
_A_YEAR = 365 * 24 * 3600


def send(request: HttpRequest, file_id: str, name: str = "file", lasting: bool = False) -> HttpResponse:
    """A browser asks again each time, so that a file can be taken back, unless it is `lasting`."""
    tag = f'"{file_id}"'
    if tag in request.headers.get("If-None-Match", ""):
        response: HttpResponse = HttpResponseNotModified()
    else:
        file = get_object_or_404(StoredFile, id=file_id)
        response = HttpResponse(bytes(file.content), content_type=file.media_type)
        if not file.is_picture:
            response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.pdf"))
    response["ETag"] = tag
    response["Cache-Control"] = f"private, max-age={_A_YEAR}, immutable" if lasting else "private, no-cache"
    response["Content-Security-Policy"] = _NEVER_A_PAGE
    return response
