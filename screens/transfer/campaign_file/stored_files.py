"""Pictures and PDFs in a campaign file, where their bytes are Base64."""

from base64 import b64decode, b64encode
from typing import IO, Any

from campaigns.files.store import MOST_CAMPAIGN_MB
from campaigns.files.uploads import MEGABYTE, PDF_SIGNATURE
from campaigns.models import MediaType

_SIGNATURES = {MediaType.PICTURE.value: (8, b"WEBP"), MediaType.PDF.value: (0, PDF_SIGNATURE)}
_PIECE = 3 * 4 * 2**16  # whole groups, whether of bytes or of their letters


def write_content(content: bytes | memoryview, output: IO[bytes]) -> None:
    for start in range(0, len(content), _PIECE):
        output.write(b64encode(content[start : start + _PIECE]))


class Contents:
    """The bytes, out of their rows, so that the work on the rest of the file need not pass over them."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._ends = [0]

    def take_from(self, row: dict[str, Any]) -> None:
        text = row.pop("content")
        offset, signature = _SIGNATURES[row["media_type"]]
        if not b64decode(text[:16]).startswith(signature, offset):
            raise ValueError("A file is not of its type.")
        for start in range(0, len(text), _PIECE):
            self._scratch.write(b64decode(text[start : start + _PIECE], validate=True))
        self._ends.append(self._scratch.tell())
        if self._ends[-1] > MOST_CAMPAIGN_MB * MEGABYTE:
            raise ValueError("The files are over a campaign's limit.")

    def of(self, number: int) -> bytes:
        self._scratch.seek(self._ends[number])
        return self._scratch.read(self._ends[number + 1] - self._ends[number])
