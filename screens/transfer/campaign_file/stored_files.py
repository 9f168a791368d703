"""Pictures and PDFs in a campaign file, where their bytes are Base64."""

from base64 import b64decode, b64encode
from typing import Any

from campaigns.files.store import MOST_CAMPAIGN_MB
from campaigns.files.uploads import MEGABYTE, PDF_SIGNATURE
from campaigns.models import MediaType, Row, StoredFile

_SIGNATURES = {MediaType.PICTURE.value: (8, b"WEBP"), MediaType.PDF.value: (0, PDF_SIGNATURE)}


def rows_at_once(model: type[Row]) -> int:
    return 4 if model is StoredFile else 2000


def encode_content(row: dict[str, Any]) -> None:
    row["content"] = b64encode(row["content"]).decode()


def take_contents(table: list[dict[str, Any]]) -> list[bytes]:
    """Out of their rows, so that the work on the rest of the file need not pass over them."""
    contents = []
    for row in table:
        content = b64decode(row.pop("content"), validate=True)
        offset, signature = _SIGNATURES[row["media_type"]]
        if not content.startswith(signature, offset):
            raise ValueError("A file is not of its type.")
        contents.append(content)
    if sum(map(len, contents)) > MOST_CAMPAIGN_MB * MEGABYTE:
        raise ValueError("The files are over a campaign's limit.")
    return contents
