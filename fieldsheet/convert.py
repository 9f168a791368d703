"""`fieldsheet convert FILE`, which needs no database and no settings."""

import logging
import sys
from pathlib import Path
from pkgutil import resolve_name

from fieldsheet.installed import GAMES
from rules.errors import Refused
from rules.language import ngettext
from sheets.files.reading import MOST_BYTES
from sheets.files.reading import read as read_formats
from sheets.files.result import Reading
from sheets.files.schema import CharactersFile


def read(data: bytes) -> Reading:
    return read_formats(data, [resolve_name(f"{game}.files.formats:FORMAT") for game in GAMES])


def convert(path: Path) -> int:
    """Prints the file's characters as our JSON, and remarks on standard error. Returns the exit code."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # a damaged PDF gets our own message
    try:
        with path.open("rb") as file:
            reading = read(file.read(MOST_BYTES + 1))
    except OSError as error:
        print(f"{path} cannot be opened: {error.strerror}.", file=sys.stderr)
        return 1
    except Refused as refusal:
        print(f"{path}: {refusal}", file=sys.stderr)
        return 1
    output = CharactersFile(characters=[entry.character for entry in reading.characters])
    # Bytes, because a Windows console or pipe would otherwise choose its own encoding.
    sys.stdout.buffer.write(output.model_dump_json(indent=2).encode() + b"\n")
    remarks = [
        f"{entry.character.name}: {remark}" for entry in reading.characters for remark in entry.remarks
    ]
    count = len(reading.characters)
    words = ngettext("%(format)s: %(count)s character read.", "%(format)s: %(count)s characters read.", count)
    summary = words % {"format": reading.format, "count": count}
    print(summary, *reading.remarks, *remarks, sep="\n", file=sys.stderr)
    return 0
