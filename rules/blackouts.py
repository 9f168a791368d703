"""Passages between double bars: `||the lungs hold ice||` or, with what finds it, `||[Forensics 40] ice||`."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from difflib import SequenceMatcher

from rules.errors import Refused
from rules.language import _

BAR = "█" * 6  # whatever it hides
MOST_PASSAGES = 100
_LEAD_WORDS = 4
_ALIKE = 0.6
_MOST_COMPARED = 150  # characters of a passage

_MARK = r"(?<!\\)\|\|"
_CLUE = r"[^\[\]\n]{1,100}"
_PASSAGE = re.compile(
    rf"{_MARK}(?:\s*\[(?P<clue>{_CLUE})\](?!\()\s*)?(?P<words>.*?)(?P<end>{_MARK}|\Z)", re.DOTALL
)


@dataclass(frozen=True)
class Passage:
    key: str  # from its words; `successors` follows it through an edit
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


def with_clues(text: str, reworded: Callable[[str], str]) -> str:
    """Changes what finds each passage, and nothing else. Words that cannot be a clue are not written."""

    def replace(found: re.Match[str]) -> str:
        if not found["clue"] or not re.fullmatch(_CLUE, clue := reworded(found["clue"])):
            return found[0]
        start, end = found.span("clue")
        return text[found.start() : start] + clue + text[end : found.end()]

    return _PASSAGE.sub(replace, text)


def successors(before: str, after: str) -> dict[str, str]:
    """The key that each passage has after an edit. One that was removed, or replaced outright, has none."""
    old, new = _with_leads(before), _with_leads(after)
    found = {}
    for is_same in _untouched, _moved, _reworded:
        for was in list(old):
            if now := next((each for each in new if is_same(was, each)), None):
                found[was.passage.key] = now.passage.key
                old.remove(was)
                new.remove(now)
    return found


@dataclass(frozen=True)
class _Placed:
    passage: Passage
    lead: list[str]  # the words just before it, which tell "Ann is ||guilty||" from "Bob is ||guilty||"


def _with_leads(text: str) -> list[_Placed]:
    starts = [found.start() for found in _PASSAGE.finditer(text)]
    ends = [0, *(found.end() for found in _PASSAGE.finditer(text))]
    return [
        _Placed(passage, text[end:start].split()[-_LEAD_WORDS:])
        for passage, end, start in zip(passages(text), ends, starts, strict=False)
    ]


def _untouched(was: _Placed, now: _Placed) -> bool:
    shared = min(len(was.lead), len(now.lead))
    return _moved(was, now) and was.lead[-shared:] == now.lead[-shared:]


def _moved(was: _Placed, now: _Placed) -> bool:
    return was.passage.words == now.passage.words


def _reworded(was: _Placed, now: _Placed) -> bool:
    if was.lead != now.lead:
        return False
    old, new = (each.passage.words[:_MOST_COMPARED].casefold() for each in (was, now))
    return SequenceMatcher(None, old, new).ratio() >= _ALIKE


def check(text: str) -> None:
    found = list(_PASSAGE.finditer(text))
    if found and not found[-1]["end"]:
        cause = _("The blacked-out passage “%(words)s” needs || at its end.")
        raise Refused(cause % {"words": found[-1]["words"][:30].strip()}, "text")
    if len(found) > MOST_PASSAGES:
        raise Refused(_("Black out at most %(most)d passages.") % {"most": MOST_PASSAGES}, "text")
