import re
from collections.abc import Callable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header

from rules.text import tidy

IN_MEMORY_BYTES = 2**20
_PIECE_BYTES = 2**16
_UNSAFE_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]')


def download(content: bytes, name: str, ending: str, content_type: str = "application/json") -> HttpResponse:
    return HttpResponse(content, content_type, headers=_saved_as(name, ending))


def long_download(
    write: Callable[[IO[bytes]], None], name: str, ending: str, content_type: str = "application/json"
) -> HttpResponseBase:
    """What `write` writes. Once that is much, it is sent from the disk."""
    with ExitStack() as closing:
        file = closing.enter_context(SpooledTemporaryFile(IN_MEMORY_BYTES))
        write(file)
        size = file.tell()
        file.seek(0)
        if size <= IN_MEMORY_BYTES:
            return download(file.read(), name, ending, content_type)
        closing.pop_all()  # the response closes it
    response = FileResponse(file, content_type=content_type, headers=_saved_as(name, ending))
    response.block_size = _PIECE_BYTES
    return response


def _saved_as(name: str, ending: str) -> dict[str, str]:
    stem = tidy(_UNSAFE_IN_FILE_NAMES.sub(" ", name)).strip(". ") or "Fieldsheet"
    return {"Content-Disposition": str(content_disposition_header(True, stem + ending))}
