"""A campaign file's JSON, one row at a time."""

import codecs
from collections.abc import Iterator
from typing import IO, Any

import ijson
from django.utils.translation import gettext as _

from campaigns.upgrades import FORMAT, STEPS
from rules.errors import Refused
from sheets.files.result import check_format

# The parser starts a long string afresh with each piece, so small pieces would make a PDF slow.
_PIECE_BYTES = 2**20
_END_OF_MAP = ("end_map", None)
_END_OF_ARRAY = ("end_array", None)

Events = Iterator[tuple[str, Any]]


def format_of(file: IO[bytes]) -> Any:
    """As the file gives it. Fieldsheet writes it first, but another program may have sorted the keys."""
    events = _events(file)
    return _value(events, *next(events)) if _reach("format", events) else None


def rows_of(file: IO[bytes], version: Any) -> Iterator[tuple[str, Any]]:
    """Each row, with the name of its table."""
    events = _events(file)
    if not _reach("campaign", events) or next(events)[0] != "start_map":
        raise Refused(
            _("This is not a campaign file. To bring in characters, open a campaign and use Import.")
        )
    if type(version) is not int or version not in STEPS:
        check_format(version, FORMAT)
    for _kind, name in iter(events.__next__, _END_OF_MAP):
        if next(events)[0] != "start_array":
            raise ValueError("A table is not a list.")
        for event in iter(events.__next__, _END_OF_ARRAY):
            yield name, _value(events, *event)
    for _event in events:  # a file that was cut short shows it only at its end
        pass


def _events(file: IO[bytes]) -> Events:
    file.seek(0)
    start = file.read(_PIECE_BYTES)
    file.seek(len(codecs.BOM_UTF8) if start.startswith(codecs.BOM_UTF8) else 0)
    try:
        codecs.getincrementaldecoder("utf-8")().decode(start)
        yield from ijson.basic_parse(file, use_float=True, buf_size=_PIECE_BYTES)
    except UnicodeDecodeError as error:
        raise Refused(
            _("This is not a campaign file, which is UTF-8 text. For a backup, run: fieldsheet restore")
        ) from error
    except ijson.JSONError as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        raise Refused(
            _("This is not a campaign file, or it was cut short (%(error)s).")
            % {"error": cause.partition("\n")[0].rstrip(".")}
        ) from error


def _reach(key: str, events: Events) -> bool:
    """Passes over everything up to the value of one of the outermost keys."""
    depth = 0
    for kind, value in events:
        if kind in ("start_map", "start_array"):
            depth += 1
        elif kind in ("end_map", "end_array"):
            depth -= 1
        elif depth == 1 and kind == "map_key" and value == key:
            return True
    return False


def _value(events: Events, kind: str, value: Any) -> Any:
    """The value that begins with this event."""
    if kind == "start_map":
        return {key: _value(events, *next(events)) for _kind, key in iter(events.__next__, _END_OF_MAP)}
    if kind == "start_array":
        return [_value(events, *event) for event in iter(events.__next__, _END_OF_ARRAY)]
    return value
