"""Cutting pasted text into stat blocks, by finding each run of stats and the name above it."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from games.percentile.files.statblock.markup import Line, plain_lines
from games.percentile.files.statblock.numbers import starts_with_number, stat_runs
from games.percentile.files.statblock.sections import HEADING
from rules.errors import Refused
from rules.language import _
from rules.percentile.matching import find_skill
from rules.text import in_thousands
from sheets.files.parts import NAME_LENGTH, NOTE_LENGTH
from sheets.files.result import check_count
from sheets.files.schema import MOST_CHARACTERS

_MOST_LINES_ABOVE = 40
_STATS_HEADING = re.compile(r"(?:stat(?:istic)?s|attributes|characteristics)\b:?", re.I)
_NAME_LABEL = re.compile(r"name: ?", re.I)
_SENTENCE = re.compile(r"(?:\w{4}|[\d%)”\"])[.!?]$|[,;:]$")
_TITLE = re.compile(
    r"(?:operation|chapter|appendix|scenario|session|handout) .*|(?:\w+ )?(?:npcs|cast(?: of characters)?):?",
    re.I,
)
_UNKNOWN_STATS = re.compile(r"(?:[A-Z]{2,3} ?:? \d{1,3}\W*)+")
_RULES_TEXT = re.compile(r"\d ?%|\dD\d", re.I)


@dataclass
class Block:
    name: str
    description: str
    body: str = ""
    title: str = ""  # what stands above the first block's name

    @property
    def other_name(self) -> str:
        """The line beneath the name, where that could be the name and this a title."""
        first = self.description.partition("\n")[0]
        return first if could_be_name(Line(first)) and (first.istitle() or first.isupper()) else ""


def too_long() -> Refused:
    return Refused(
        _("A stat block may be at most %(most)s letters long.") % {"most": in_thousands(NOTE_LENGTH)}
    )


def find_blocks(text: str) -> list[Block]:
    lines = plain_lines(text)
    joined = "\n".join(line.text for line in lines)
    starts = list(islice(stat_runs(joined), MOST_CHARACTERS + 1))
    check_count(len(starts))
    blocks: list[Block] = []
    row = 0
    for start, end in pairwise([0, *starts, len(joined)] if starts else []):
        if end - start > NOTE_LENGTH:
            raise too_long()
        texts = joined[start:end].split("\n")
        stretch = [Line(part.strip(), lines[row + offset].headline) for offset, part in enumerate(texts)]
        row += len(texts) - 1
        if len(blocks) == len(starts):
            blocks[-1].body = _join(stretch)
            break
        above, block = _split_at_name(stretch, first=not blocks)
        if blocks:
            blocks[-1].body = above
        else:
            block.title = above
        blocks.append(block)
    return blocks


def _join(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()


def _split_at_name(lines: list[Line], first: bool) -> tuple[str, Block]:
    """The lines between two runs of stats end one block, then name and describe the next."""
    beside_stats = _STATS_HEADING.sub("", lines[-1].text).rstrip(" :,(–—-")
    lines[-1] = Line(beside_stats)
    lines = [line for line in lines if not _STATS_HEADING.fullmatch(line.text)]
    if lines and not lines[-1].text:
        lines.pop()
    row = _name_row(lines)
    if beside_stats and could_be_name(Line(beside_stats)) and not _describes(beside_stats):
        row = len(lines) - 1
    if row is None and first and _join(lines):
        row = 0
    if row is None:
        return _join(lines), Block("", "")
    name = _NAME_LABEL.sub("", lines[row].text).rstrip(":")
    return _join(lines[:row]), Block(name, _join(lines[row + 1 :]))


def _name_row(lines: list[Line]) -> int | None:
    """The nearest line that opens a passage and reads as a name rather than as a description."""
    candidates = []
    for row in reversed(range(len(lines))[-_MOST_LINES_ABOVE:]):
        line = lines[row]
        if _NAME_LABEL.match(line.text):
            return row
        if starts_with_number(line.text) or (_is_section(line.text) and _RULES_TEXT.search(line.text)):
            break
        if could_be_name(line) and (row == 0 or line.headline or _ends_passage(lines[row - 1])):
            candidates.append(row)
    names = [row for row in candidates if lines[row].headline or not _describes(lines[row].text)]
    if len(names) > 1 and _is_subtitle(lines, names[0], names[1]):
        return names[1]
    return next(iter(names or reversed(candidates[:2])), None)


def _is_section(text: str) -> bool:
    return HEADING.match(text) is not None


def could_be_name(line: Line) -> bool:
    text = line.text
    if not 0 < len(text) <= NAME_LENGTH or _RULES_TEXT.search(text) or _TITLE.fullmatch(text):
        return False
    if _UNKNOWN_STATS.fullmatch(text):
        return False
    heading = HEADING.match(text)
    if heading and (heading["known"] or (heading[0].isupper() and not line.headline)):
        return False
    if find_skill(text.rstrip("0123456789"))[0] and text[-1].isdigit():
        return False
    return line.headline or not _SENTENCE.search(text)


def _ends_passage(line: Line) -> bool:
    text = line.text
    if _TITLE.fullmatch(text):
        return True
    if line.headline or text.endswith(","):
        return False
    if text[-1:].isdigit():
        return True
    return not text or any(
        test(text) for test in (_SENTENCE.search, _RULES_TEXT.search, starts_with_number, _is_section)
    )


def _describes(text: str) -> bool:
    if _is_section(text):
        return True
    plain_words = [word for word in text.split() if len(word) > 3 and word.islower()]
    return not text.islower() and (len(plain_words) >= 2 or re.search(r"(?i)\baged? \d", text) is not None)


def _is_subtitle(lines: list[Line], row: int, above: int) -> bool:
    """A plain line in a paragraph of its own, under a headline."""
    alone = row + 1 < len(lines) and not lines[row + 1].text
    return lines[above].headline and not lines[row].headline and row - above <= 2 and alone
