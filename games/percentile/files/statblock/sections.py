"""The headed sections of a stat block."""

import re
from collections.abc import Callable
from functools import partial

from games.percentile.files import written_lists as lists
from games.percentile.files.draft import OperativeDraft
from games.percentile.files.statblock.attacks import read_attacks
from rules.text import tidy

Reader = Callable[[OperativeDraft, str], None]


def _unwrapped(read: Reader) -> Reader:
    """A list with commas is running text, whose line ends mean nothing. Without, each line is an entry."""
    wrap = re.compile(r"(?<=[^.\n])\n(?!\n)")
    return lambda draft, text: read(draft, (wrap if "," in text else _MID_SENTENCE).sub(" ", text))


def _field(field: str, draft: OperativeDraft, text: str) -> None:
    value, _, more = _MID_SENTENCE.sub(" ", text).partition("\n")
    if draft.fields.get(field):
        more = text
    else:
        draft.set(**{field: value.removesuffix(".") if field == "san_loss" else value})
    draft.keep("Text", more.strip())


_MID_SENTENCE = re.compile(r"(?<=[^.\n])\n(?=[a-z(\d])")
_AND = "(?: and | & |/)"
_SECTIONS: dict[str, Reader] = {
    "skills?|languages": lists.read_skills,
    "attacks?|weapons?": read_attacks,
    f"armou?r{_AND}(?:equipment|gear)|equipment|gear": _unwrapped(lists.read_equipment),
    "armou?r": _unwrapped(lists.read_armor),
    f"motivations{_AND}(?:mental )?disorders|disorders{_AND}motivations": _unwrapped(lists.read_mind),
    f"disorders{_AND}adaptations|(?:mental )?disorders?|adaptations?": _unwrapped(lists.read_disorders),
    "motivations?": _unwrapped(lists.read_motivations),
    "bonds?": _unwrapped(lists.read_bonds),
    "special training": _unwrapped(lists.read_training),
    "san(?:ity)? loss": partial(_field, "san_loss"),
    "profession|occupation": partial(_field, "profession"),
    "notes?": lambda draft, text: draft.note("", text),
    "(?:gm|handler)(?:['’]?s)?(?: notes?| only)?|secrets?": lambda draft, text: draft.keep(
        "A passage", text, "is for the GM only", secret=True
    ),
}
_KNOWN = "|".join(_SECTIONS)
# Any other heading is a few capitalised words, unless they are a skill, an attack or a detail of one.
_OTHER = (
    r"(?!(?i:damage|lethality|range|ammo|armou?r piercing|kill radius|foreign language|military science"
    r"|science|craft|art|pilot):)(?-i:[A-ZÀ-Þ][\w’'-]{0,30}(?: [\w’'&-]{1,30}){0,4}):(?! ?\d+(?: ?%|[,;]|$))"
)
HEADING = re.compile(
    rf"(?:^|(?<=[.%] )(?=[a-z ]{{4,30}}:))(?P<known>{_KNOWN})"
    rf"(?: ?:|$|(?:(?<=skills)|(?<=attacks)|(?<=loss))\.? (?=[^\n]{{0,40}}\d ?[%/]))|^(?P<other>{_OTHER})",
    re.IGNORECASE | re.MULTILINE,
)


def read_sections(draft: OperativeDraft, text: str) -> str:
    """Returns the text that stands before the first heading."""
    lead, *parts = HEADING.split(text)
    for known, other, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if known:
            reader = next(read for names, read in _SECTIONS.items() if re.fullmatch(names, known, re.I))
            reader(draft, body.strip())
        else:
            draft.keep(other.removesuffix(":"), tidy(body) or "—")
    return lead.strip()
