"""Turning Markdown, tables and text copied from a page into plain lines."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import zip_longest

from games.percentile.files.languages import has_foreign_stats, pv_is_willpower, with_english_stats
from games.percentile.files.statblock.numbers import LABEL
from rules.errors import Refused
from rules.language import _
from rules.text import in_thousands, tidy
from sheets.files.values import as_text, is_blank

MOST_LINES = 200_000
_LIGATURES_AND_WIDE_FORMS = re.compile(r"[\ufb00-\ufb06\uff01-\uff5e]")
_PREFIX = re.compile(r"^(?:> ?)*(?:#{1,6} ?|[-+*•] )?")
_EMPHASIS = re.compile(r"\*{2,3}|`+|(?<!\w)[*_]{1,3}(?=\w)|(?<=[^\s\d])[*_]{1,3}(?!\w)")
_RULE = re.compile(r"[-=_*|:+ ~`]+|```\w+")
_TABLE_HEADS = re.compile(r"(skill|attack|weapon|bond)s?|stat(?:istic)?s?|attributes?", re.I)
_ATTACK_COLUMNS = re.compile(r"[| *_]*(?:attack|weapon)s?[ *_]*\|", re.I)
_CHANCE_COLUMN = re.compile(r"(?:skill|chance|rating|to hit|attack)? ?%?", re.I)
_CHANCE = re.compile(r"(\D{0,40})(\d{1,3}) ?%?")
_LABELS = re.compile(rf"(?:(?:{LABEL}) ){{1,12}}", re.I)
_SOFT_BREAK = re.compile(r"\xad(?:\r\n?|\n)")
_BROKEN_WORD = re.compile(r"(?<![^\W\d])([^\W\d]{1,40})[-‐‑¬] {0,9}\n[ \t]{0,40}([^\W\d]{2,40})")
_HYPHENATED_BEFORE = re.compile(r"half|high|low|non|self|semi|two|well|sawn|sawed|armou?r", re.I)
_HYPHENATED_AFTER = re.compile(r"off|up|out|old|like|handed|edged|gauge|action|made|proof", re.I)
_GERMAN_DIE = re.compile(r"(?<=\d)[Ww](?=\d{1,3}\b)")


@dataclass(frozen=True)
class Line:
    text: str
    headline: bool = False


def plain_lines(text: str) -> list[Line]:
    text = _LIGATURES_AND_WIDE_FORMS.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = as_text(_SOFT_BREAK.sub("", text))
    text = _BROKEN_WORD.sub(_mended, unicodedata.normalize("NFC", text))
    foreign = has_foreign_stats(text)
    pv_is_wp = foreign and pv_is_willpower(text)
    written_lines = (_GERMAN_DIE.sub("D", text) if foreign else text).splitlines()
    if len(written_lines) > MOST_LINES:
        message = _("Stat blocks may run to at most %(most)s lines in one file.")
        raise Refused(message % {"most": in_thousands(MOST_LINES)})
    lines: list[Line] = []
    columns: list[str] = []
    for written in map(tidy, written_lines):
        if "|" not in written:
            columns = []
        elif _ATTACK_COLUMNS.match(written) and not re.search(r"\d", written):
            columns = _cells(_EMPHASIS.sub("", written))
        elif columns and not _RULE.fullmatch(written):
            written = _as_attack(columns, _cells(_EMPHASIS.sub("", written)))
        if written and _RULE.fullmatch(written):
            if "|" not in written:
                lines.append(Line(""))
            continue
        line = _plain(written) if written else ""
        if foreign:
            line = with_english_stats(line, pv_is_wp)
        if lines and (paired := _under_labels(lines[-1].text, line)):
            lines[-1] = Line(paired)
        elif line or (lines and lines[-1].text):
            bold = written.startswith("**") and written.endswith("**") and written.count("**") == 2
            lines.append(Line(line, headline=bold or written.startswith("#")))
    return lines


def _mended(broken: re.Match[str]) -> str:
    """A word that was broken at a line's end. It keeps a hyphen that it would have anyway."""
    before, after = broken.groups()
    two_words = after.istitle() or _HYPHENATED_BEFORE.fullmatch(before) or _HYPHENATED_AFTER.fullmatch(after)
    return f"{before}-{after}" if two_words else before + after


def _plain(written: str) -> str:
    line = _EMPHASIS.sub("", _PREFIX.sub("", written)).strip()
    if "|" not in line:
        return line
    cells = _cells(line)
    if (head := _TABLE_HEADS.fullmatch(cells[0])) and not re.search(r"\d", line):
        return f"{head[1]}s:" if head[1] else ""
    return tidy(" ".join(cells))


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.removeprefix("|").removesuffix("|").split("|")]


def _as_attack(columns: list[str], cells: list[str]) -> str:
    """A table's row as it would be written out: "Rifle 60%, Damage 1D12, AP 5."."""
    chance, details = "", list[str]()
    for column, cell in zip_longest(columns[1:], cells[1:], fillvalue=""):
        if not chance and _CHANCE_COLUMN.fullmatch(column) and (found := _CHANCE.fullmatch(cell)):
            chance = f" {found[2]}%"
            details += filter(None, [found[1].strip()])
        elif not is_blank(cell):
            details.append(f"{column} {cell}")
    return f"{', '.join([cells[0] + chance, *details])}."


def _under_labels(above: str, line: str) -> str:
    """A row of labels and the row of values beneath it, as one line."""
    if not _LABELS.fullmatch(above + " "):
        return ""
    labels = re.findall(rf"(?:{LABEL})\b", above, re.I)
    values = re.findall(r"[^\s(]+(?: ?\([^()]{0,80}\))?", line)
    if len(labels) != len(values) or not re.search(r"\d", line):
        return ""
    return " ".join(f"{label} {value}" for label, value in zip(labels, values, strict=True))
