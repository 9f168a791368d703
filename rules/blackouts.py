"""Passages between double bars: `||the lungs hold ice||` or, with what finds it, `||[Forensics 40] ice||`."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from rules.errors import Refused
from rules.language import _

BAR = "█" * 6  # whatever it hides
MOST_PASSAGES = 100

_MARK = r"(?<!\\)\|\|"
_PASSAGE = re.compile(
    rf"{_MARK}(?:\s*\[(?P<clue>[^\[\]\n]{{1,100}})\](?!\()\s*)?(?P<words>.*?)(?P<end>{_MARK}|\Z)", re.DOTALL
)


@dataclass(frozen=True)
class Passage:
    key: str  # from its words: the text around it may change, but rewording it blacks it out again
    words: str
    clue: str


def rewritten(text: str, write: Callable[[Passage], str]) -> str:
    """A passage that is never closed runs to the end."""
    earlier: Counter[str] = Counter()

    def replace(found: re.Match[str]) -> str:
        words = found["words"]
        earlier[words] += 1
        digest = hashlib.sha256(f"{earlier[words]} {words}".encode()).hexdigest()
        return write(Passage(digest[:20].upper(), words, (found["clue"] or "").strip()))

    return _PASSAGE.sub(replace, text)


def passages(text: str) -> list[Passage]:
    found: list[Passage] = []

    def note(passage: Passage) -> str:
        found.append(passage)
        return ""

    rewritten(text, note)
    return found


def blacked_out(text: str, lifted: Collection[str] = ()) -> str:
    return rewritten(text, lambda passage: passage.words if passage.key in lifted else BAR)


def check(text: str) -> None:
    found = list(_PASSAGE.finditer(text))
    if found and not found[-1]["end"]:
        cause = _("The blacked-out passage “%(words)s” needs || at its end.")
        raise Refused(cause % {"words": found[-1]["words"][:30].strip()}, "text")
    if len(found) > MOST_PASSAGES:
        raise Refused(_("Black out at most %(most)d passages.") % {"most": MOST_PASSAGES}, "text")
