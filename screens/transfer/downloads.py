import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from rules.text import tidy

_UNSAFE_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]')


def download(content: bytes, name: str, ending: str, content_type: str = "application/json") -> HttpResponse:
    stem = tidy(_UNSAFE_IN_FILE_NAMES.sub(" ", name)).strip(". ") or "Fieldsheet"
    disposition = content_disposition_header(True, stem + ending)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
