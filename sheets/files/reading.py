"""The one way in for a character file of any format."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from charset_normalizer import from_bytes

from rules.errors import Refused
from rules.language import _
from sheets.files.formats import CharacterFormat
from sheets.files.json_documents import json_documents, json_start
from sheets.files.own import read_own
from sheets.files.result import Reading
from sheets.files.values import Record, as_text, shorten

MOST_MEGABYTES = 10
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
# A few accented names are too little to tell more code pages apart.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]


def read(data: bytes, formats: Sequence[CharacterFormat]) -> Reading:
    """Every character in the file, or `Refused` with the reason."""
    if len(data) > MOST_BYTES:
        raise Refused(_("A character file may be at most %(most)s MB.") % {"most": MOST_MEGABYTES})
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-"):
        return _reader(each.read_pdf for each in formats)(data)
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # The library ranks by how odd the text looks, but an export must come back whatever its notes hold.
    decoded = min(matches, key=lambda match: match.encoding != "utf_8" or b"\0" in data, default=None)
    if decoded is None:
        raise Refused(_("This file is neither a PDF nor readable text. If it is text, save it as UTF-8."))
    reading = _read_text(str(decoded), formats)
    if decoded.encoding.startswith("utf"):
        return reading
    remark = _("The file is not Unicode and was read as %(encoding)s: check its accents.")
    return _remarked(reading, remark % {"encoding": decoded.encoding})


def _reader(readers: Iterable[Callable[[Any], Reading] | None]) -> Callable[[Any], Reading]:
    """That of the first game which can read such a file."""
    if reader := next(filter(None, readers), None):
        return reader
    raise Refused(_("This is not a Fieldsheet character file."))


def _read_text(text: str, formats: Sequence[CharacterFormat]) -> Reading:
    if not text.strip():
        raise Refused(_("There is nothing to read: the file is empty."))
    if (start := json_start(text)) is None:
        return _reader(each.read_text for each in formats)(text)
    documents = json_documents(text, start)
    if any(isinstance(each, dict) and each.keys() == {"format", "campaign"} for each in documents):
        raise Refused(_("This is a whole campaign. Use “Import a campaign”, under “Your tables”."))
    ours = any("characters" in Record(document) for document in documents)
    reading = read_own(documents, formats) if ours else _reader(each.read_json for each in formats)(documents)
    if title := as_text(text[:start]).removesuffix("json").strip("`\n"):
        remark = _("The text above the JSON (“%(text)s”) was left out.")
        return _remarked(reading, remark % {"text": shorten(title)})
    return reading


def _remarked(reading: Reading, remark: str) -> Reading:
    return replace(reading, remarks=[remark, *reading.remarks])
