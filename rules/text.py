"""Numbers and names as people type and read them."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable

from rules.errors import Refused
from rules.language import _, pgettext

LONGEST_KEY = 300
_MINUS_SIGNS = str.maketrans("−–—", "---")


def tidy(text: str) -> str:
    return " ".join(text.split())


def plain(text: str) -> str:
    """One spelling for full-width digits, typographic minus signs and runs of spaces."""
    return tidy(unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS))


def name_key(name: str) -> str:
    """The same for names that differ only in case or spacing."""
    key = re.sub(r" ?\( ?", " (", plain(name).casefold()).replace(" )", ")")
    return key if len(key) <= LONGEST_KEY else _digested(key)


def _digested(key: str) -> str:
    """Folding can make eighteen letters of one. This fits a column, and keeps a type's closing bracket."""
    digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]
    return key[: LONGEST_KEY // 2] + digest + (")" if key.endswith(")") else "")


def squash(name: str) -> str:
    """The same for "Melee Weapons", "melee_weapons" and "meleeWeapons"."""
    return re.sub(r"[\W_]", "", plain(name).casefold())


def sort_key(name: str) -> str:
    """Alphabetical order with accented letters beside their plain ones."""
    return unicodedata.normalize("NFKD", name.casefold())


def folded(text: str) -> str:
    """Without case, and without accents, which are often left off."""
    return "".join(letter for letter in sort_key(text) if not unicodedata.combining(letter))


def spelling(name: str) -> str:
    return squash(folded(name))


def untranslated(typed: str, names: Iterable[str], translate: Callable[[str], str] = _) -> str:
    """The one of the English `names` that `typed` translates, or else `typed` itself."""
    wanted = spelling(typed)
    return next(
        (name for name in names if (shown := translate(name)) != name and spelling(shown) == wanted), typed
    )


def in_thousands(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between thousands, as in 10,000", ","))


def whole_number(text: str, lowest: int, highest: int) -> int:
    match = re.fullmatch(r"([+-]?) ?(\d{1,9}) ?%?", plain(text))
    if not match or not lowest <= (number := int(match[1] + match[2])) <= highest:
        bounds = {"lowest": str(lowest).replace("-", "−"), "highest": str(highest).replace("-", "−")}
        raise Refused(_("Enter a whole number from %(lowest)s to %(highest)s.") % bounds)
    return number


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


def dotted(*parts: str) -> str:
    """As in "Okafor · Search 40%", without the parts that are empty."""
    return " · ".join(filter(None, parts))


def as_sum(faces: Iterable[int]) -> str:
    """As in "3 + 5"."""
    return " + ".join(map(str, faces))
