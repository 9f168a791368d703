"""The headed sections of a stat block."""

import re
from collections.abc import Callable
from functools import partial

from games.percentile.files import languages as words
from games.percentile.files import written_lists as lists
from games.percentile.files.draft import OperativeDraft
from games.percentile.files.statblock.attacks import read_attacks
from rules.language import _
from rules.text import tidy
from sheets.files.parts import PowerFile

Reader = Callable[[OperativeDraft, str], None]


def _unwrapped(read: Reader) -> Reader:
    """A list with commas is running text, whose line ends mean nothing. Without, each line is an entry."""
    wrap = re.compile(r"(?<=[^.\n])\n(?!\n)")
    return lambda draft, text: read(draft, (wrap if "," in text else _MID_SENTENCE).sub(" ", text))


def _field(field: str, draft: OperativeDraft, text: str) -> None:
    value, _end, more = _MID_SENTENCE.sub(" ", text).partition("\n")
    if draft.fields.get(field):
        more = text
    else:
        draft.set(**{field: value.removesuffix(".") if field == "san_loss" else value})
    draft.keep(_("Text"), more.strip())


def _powers(draft: OperativeDraft, text: str) -> None:
    for entry in lists.listed(text, r"[;•\n]" if ":" in text else r"[,;•\n]"):
        name, _colon, notes = entry.partition(":")
        draft.add(PowerFile, name, notes=notes)


def _both(one: str, other: str) -> str:
    return f"(?:{one}){words.AND}(?:{other})|(?:{other}){words.AND}(?:{one})"


_MID_SENTENCE = re.compile(r"(?<=[^.\n])\n(?=[a-z(\d])")
_SECTIONS: dict[str, Reader] = {
    words.SKILLS: lists.read_skills,
    words.ATTACKS: read_attacks,
    f"{_both(words.ARMOR, words.EQUIPMENT)}|{words.EQUIPMENT}": _unwrapped(lists.read_equipment),
    words.ARMOR: _unwrapped(lists.read_armor),
    _both(words.MOTIVATIONS, words.DISORDERS): _unwrapped(lists.read_mind),
    f"{_both(words.DISORDERS, words.ADAPTATIONS)}|{words.DISORDERS}|{words.ADAPTATIONS}": _unwrapped(
        lists.read_disorders
    ),
    words.MOTIVATIONS: _unwrapped(lists.read_motivations),
    words.BONDS: _unwrapped(lists.read_bonds),
    words.TRAINING: _unwrapped(lists.read_training),
    words.POWERS: _unwrapped(_powers),
    words.SAN_LOSS: partial(_field, "san_loss"),
    words.PROFESSION: partial(_field, "profession"),
    words.NOTES: lambda draft, text: draft.note("", text),
    words.GM_NOTES: lambda draft, text: draft.hide(_("A passage"), text),
}
_KNOWN = "|".join(_SECTIONS)
# Any other heading is a few capitalised words, unless they are a skill, an attack or a detail of one.
_OTHER = (
    rf"(?!(?i:{words.DETAILS}|foreign language|military science|science|craft|art|pilot) ?:)"
    r"(?-i:[A-ZÀ-Þ][\w’'-]{0,30}(?: [\w’'&-]{1,30}){0,4}) ?:(?! ?\d+(?: ?%|[,;]|$))"
)
_A_LOSS = r"\d+(?:D\d+)? ?/ ?\d"  # which needs no colon before it, in any language
HEADING = re.compile(
    rf"(?:^|(?<=[.%] )(?=[a-z ]{{4,30}}:))(?P<known>{_KNOWN})"
    rf"(?: ?:|$| (?={_A_LOSS})|(?:(?<=skills)|(?<=attacks)|(?<=loss))\.? (?=[^\n]{{0,40}}\d ?[%/]))"
    rf"|^(?P<other>{_OTHER})",
    re.IGNORECASE | re.MULTILINE,
)


def read_sections(draft: OperativeDraft, text: str) -> tuple[str, list[tuple[str, str]]]:
    """Returns the text that stands before the first heading, and each passage under an unknown one."""
    lead, *parts = HEADING.split(text)
    passages = []
    for known, other, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if known:
            reader = next(read for names, read in _SECTIONS.items() if re.fullmatch(names, known, re.I))
            reader(draft, body.strip())
        else:
            passages.append((other.rstrip(" :"), tidy(body)))
    return lead.strip(), passages
