"""A made-up language with no Latin letters, so that whatever escapes translation stands out."""

import re
import string
from gettext import NullTranslations

_LETTERS = "абвгдежзиклмнопрстуфхцчшщю"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_NOT_WORDS = re.compile(r"(%\(\w+\)\w|%\w|\{[\w.]*\}|<[^>]+>|&#?\w+;)")


def pseudo(message):
    pieces = _NOT_WORDS.split(message.rpartition("\x04")[2])
    return "".join(piece if place % 2 else piece.translate(_CYRILLIC) for place, piece in enumerate(pieces))


class PseudoTranslations(NullTranslations):
    """Like a real catalogue, it knows only the messages that were extracted."""

    def __init__(self, known):
        super().__init__()
        self.known = known

    def gettext(self, message):
        return pseudo(message) if message in self.known else message

    def ngettext(self, one, several, count):
        return pseudo(one if count == 1 else several)

    def to_language(self):
        return "de"
