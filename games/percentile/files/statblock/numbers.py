"""The run of "STR 13 CON 12 … HP 13" at the heart of a stat block."""

import re
from collections.abc import Iterator

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.languages import ATTACKS, SKILLS
from rules.language import _
from rules.percentile.matching import STAT_SPELLINGS
from rules.percentile.stats import STATS
from rules.text import squash
from sheets.files.parts import NOTE_LENGTH

_FIELDS = STAT_SPELLINGS | {
    "hp": "hp",
    "hitpoints": "hp",
    "wp": "wp",
    "willpower": "wp",
    "willpowerpoints": "wp",
    "san": "san",
    "sanity": "san",
    "sanitypoints": "san",
    "bp": "breaking_point",
    "breakingpoint": "breaking_point",
}
_LABELS = "|".join(sorted(_FIELDS, key=len, reverse=True)).replace("point", r"\s?point")
LABEL = f"(?a:{_LABELS})"
_PAIR = re.compile(
    rf"\b(?P<label>{LABEL})(?: \([A-Z]{{2,3}}\))?[.:=]?\s?(?:[=–—-] (?=\d))?"
    r"(?P<value>(?:\d{0,3}D\d{1,3}(?:[+-]\d{1,3})?|-?\d{1,9}|n/?a|none)\b|[–—∞?-]+)"
    r"(?: ?/ ?(?P<maximum>\d{1,9})\b)?(?!/\d*D\d)%?(?P<aside>\*| ?\([^()]{0,80}\))?",
    re.IGNORECASE,
)
_OTHER_STAT = r"(?:SIZ|APP|EDU)[.:]? ?\d{1,3}"  # of kindred games
_GAP = re.compile(rf"(?:[\s,;./·•]{{0,8}}{_OTHER_STAT}){{0,3}}[\s,;./·•]{{0,8}}")
_DERIVED_HEADING = re.compile(r"(?i)derived(?: \w+)?:? ?")
_FEWEST_IN_A_RUN = 3


def stat_runs(text: str) -> Iterator[int]:
    """Where each run of stats starts. A stat that comes again starts the next run."""
    start, end, last_run, seen = 0, 0, 0, set[str]()
    for pair in _PAIR.finditer(text):
        if start - last_run > NOTE_LENGTH:
            break  # no block is that long, so the text will be refused whatever follows
        field = _field(pair)
        near = _GAP.fullmatch(text, end, pair.start()) or (
            field in STATS and "\n" not in text[end : pair.start()] and pair.start() - end < 20
        )
        if field in seen or not near or not seen:
            if _is_run(seen):
                yield (last_run := start)
            start, seen = pair.start(), set()
        seen.add(field)
        end = pair.end()
    if _is_run(seen):
        yield start


def starts_with_number(line: str) -> bool:
    return bool(_PAIR.match(line) or re.match(_OTHER_STAT, line))


def take_numbers(draft: OperativeDraft, text: str) -> str:
    """Reads the lines that start with a stat or a resource, and returns the rest of the text."""
    seen: set[str] = set()

    def take(pair: re.Match[str]) -> str:
        if (field := _field(pair)) in seen:
            return pair[0]
        seen.add(field)
        _place(draft, field, pair)
        return ""

    rest: list[str] = []
    for line in re.sub(r"(?i)\b(breaking|hit)\n(?=point)|\b(point)\n(?=\d)", r"\1\2 ", text).split("\n"):
        heading = _DERIVED_HEADING.match(line)
        numbers = line[heading.end() :] if heading else line
        if starts_with_number(numbers) or (heading and not numbers):
            # On a block in one line, the numbers end where the first section starts.
            before, *after = re.split(rf"(?i)(?=\b(?:{SKILLS}|{ATTACKS}) ?:)", numbers, maxsplit=1)
            rest += filter(None, [_PAIR.sub(take, before).strip(" ,;./·•"), *after])
        else:
            rest.append(line)
    if "san" not in seen:
        draft.fields["san"] = None
    if draft.fields.get("san") is None and "breaking_point" in draft.fields:
        why = _("%(what)s has no SAN to go with: kept in the notes.")
        draft.keep(_("Breaking Point"), str(draft.fields["breaking_point"]), why)
    return "\n".join(rest)


def _field(pair: re.Match[str]) -> str:
    return _FIELDS[squash(pair["label"])]


def _is_run(fields: set[str]) -> bool:
    return len(fields) >= _FEWEST_IN_A_RUN and len(fields & STATS.keys()) >= 2


def _place(draft: OperativeDraft, field: str, pair: re.Match[str]) -> None:
    label, value = pair["label"].upper(), pair["value"]
    resource = field in ("hp", "wp", "san")
    if field in STATS:
        draft.stat(field, value)
    else:
        draft.set(**{field: value})
    if resource:
        current = draft.fields.setdefault(field, None)
        # A block describes someone unhurt, whatever their stats would give.
        draft.set(**{f"max_{field}": pair["maximum"] or (None if field == "san" else current)})
    if pair["aside"] or (pair["maximum"] and not resource):
        draft.keep_second_number(label, pair.string[pair.start("value") : pair.end()])
