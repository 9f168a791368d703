"""Words in the reader's language, for code that runs without Django. English until `use` is called."""

from collections.abc import Callable
from gettext import NullTranslations

_english = NullTranslations()
_gettext: Callable[[str], str] = _english.gettext
_ngettext: Callable[[str, str, int], str] = _english.ngettext
_pgettext: Callable[[str, str], str] = _english.pgettext


def use(
    gettext: Callable[[str], str],
    ngettext: Callable[[str, str, int], str],
    pgettext: Callable[[str, str], str],
) -> None:
    global _gettext, _ngettext, _pgettext
    _gettext, _ngettext, _pgettext = gettext, ngettext, pgettext


def _(message: str) -> str:
    return _gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    return _pgettext(context, message)


def pgettext_noop(context: str, message: str) -> str:
    return message


def gettext_noop(message: str) -> str:
    """Marks a constant for the catalogues. Pass it through `_` where it is shown."""
    return message


def labelled(name: object, what: object) -> str:
    """With a colon between them, which French sets after a space."""
    return _("%(name)s: %(what)s") % {"name": name, "what": what}


def from_to(name: str, before: int, after: int) -> str:
    """As in "HP 12 → 9", for a number that may not have moved."""
    if before == after:
        return _("%(name)s stays %(value)d") % {"name": name, "value": after}
    return f"{name} {before} → {after}"
