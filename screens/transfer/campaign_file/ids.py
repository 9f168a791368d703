"""An imported campaign gets new ids, so that its rows can refer only to each other."""

import re
import secrets
from collections.abc import Iterator
from hashlib import blake2b
from string import ascii_lowercase
from typing import Any

from campaigns.journal.changes import row_models
from campaigns.models import Campaign, EntrySubject, Row
from campaigns.models.row import ID_LENGTH

_ID = re.compile(rb"(?<![a-z\\])[a-z]{%d}(?![a-z])" % ID_LENGTH)
_AS_LETTERS = (ascii_lowercase * 10)[:256].encode()


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text.encode()))


class Ids:
    """Ids also stand in entries' data, in keys and in paths, so they are replaced throughout a row's text.

    That includes any id of this site which the file merely mentions: afterwards it points at nothing.
    """

    def __init__(self, campaign_id: str) -> None:
        self._campaign_id = campaign_id.encode()
        self._secret = secrets.token_bytes()
        self._mentioned: set[bytes] = set()
        self._replaced: dict[bytes, type[Row] | None] = {}  # with its model, if the file has its row

    def declare(self, old: str, model: type[Row] | None = None) -> None:
        word = old.encode()
        self._replaced[word] = model or self._replaced.get(word)
        self._mentioned.discard(word)

    def look_through(self, text: bytes) -> None:
        self._mentioned.update(word for word in _ID.findall(text) if word not in self._replaced)

    def declare_those_of_this_site(self) -> None:
        for own in _ids_of_this_site():
            if own.encode() in self._mentioned:
                self.declare(own)
        self._mentioned.clear()

    def has_row(self, model: Any, old: Any) -> bool:
        return isinstance(old, str) and self._replaced.get(old.encode()) is model

    def replace_in(self, text: bytes) -> bytes:
        return _ID.sub(self._replacement, text)

    def _replacement(self, found: re.Match[bytes]) -> bytes:
        """Worked out each time, since a table of them would double the memory."""
        word = found[0]
        if word not in self._replaced:
            return word
        if self._replaced[word] is Campaign:
            return self._campaign_id
        return blake2b(word, key=self._secret, digest_size=ID_LENGTH).digest().translate(_AS_LETTERS)


def _ids_of_this_site() -> Iterator[str]:
    for model in row_models().values():
        yield from model._base_manager.values_list("id", flat=True).iterator()
    yield from EntrySubject.objects.values_list("subject", flat=True).distinct()  # deleted characters
