"""Words in the reader's language, for code that runs without Django. English until `use` is called."""

from collections.abc import Callable
from gettext import NullTranslations

_english = NullTranslations()
_gettext: Callable[[str], str] = _english.gettext
_ngettext: Callable[[str, str, int], str] = _english.ngettext


def use(gettext: Callable[[str], str], ngettext: Callable[[str, str, int], str]) -> None:
    global _gettext, _ngettext
    _gettext, _ngettext = gettext, ngettext


def _(message: str) -> str:
    return _gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _ngettext(one, several, count)


def gettext_noop(message: str) -> str:
    """Marks a constant for the catalogues. Pass it through `_` where it is shown."""
    return message
