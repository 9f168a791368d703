"""Turning Markdown, tables and text copied from a page into plain lines."""

import re
import unicodedata
from dataclasses import dataclass

from rules.errors import Refused
from rules.text import tidy
from sheets.files.statblock.numbers import LABEL
from sheets.files.values import as_text

MOST_LINES = 200_000
_LIGATURES_AND_WIDE_FORMS = re.compile(r"[\ufb00-\ufb06\uff01-\uff5e]")
_PREFIX = re.compile(r"^(?:> ?)*(?:#{1,6} ?|[-+*•] )?")
_EMPHASIS = re.compile(r"\*{2,3}|`+|(?<!\w)[*_]{1,3}(?=\w)|(?<=[^\s\d])[*_]{1,3}(?!\w)")
_RULE = re.compile(r"[-=_*|:+ ~`]+|```\w+")
_TABLE_HEADS = re.compile(r"(skill|attack|weapon|bond)s?|stat(?:istic)?s?|attributes?", re.I)
_LABELS = re.compile(rf"(?:(?:{LABEL}) ){{1,12}}", re.I)


@dataclass(frozen=True)
class Line:
    text: str
    headline: bool = False


def plain_lines(text: str) -> list[Line]:
    text = _LIGATURES_AND_WIDE_FORMS.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    written_lines = as_text(text).splitlines()
    if len(written_lines) > MOST_LINES:
        raise Refused(f"Stat blocks may run to at most {MOST_LINES:,} lines in one file.")
    lines: list[Line] = []
    for written in map(tidy, written_lines):
        if written and _RULE.fullmatch(written):
            if "|" not in written:
                lines.append(Line(""))
            continue
        line = _plain(written) if written else ""
        if lines and (paired := _under_labels(lines[-1].text, line)):
            lines[-1] = Line(paired)
        elif line or (lines and lines[-1].text):
            bold = written.startswith("**") and written.endswith("**") and written.count("**") == 2
            lines.append(Line(line, headline=bold or written.startswith("#")))
    return lines


def _plain(written: str) -> str:
    line = _EMPHASIS.sub("", _PREFIX.sub("", written))
    if "|" not in line:
        return line.strip()
    cells = [cell.strip() for cell in line.strip("| ").split("|")]
    if (head := _TABLE_HEADS.fullmatch(cells[0])) and not re.search(r"\d", line):
        return f"{head[1]}s:" if head[1] else ""
    return tidy(" ".join(cells))


def _under_labels(above: str, line: str) -> str:
    """A row of labels and the row of values beneath it, as one line."""
    if not _LABELS.fullmatch(above + " "):
        return ""
    labels = re.findall(rf"(?:{LABEL})\b", above, re.I)
    values = re.findall(r"[^\s(]+(?: ?\([^()]{0,80}\))?", line)
    if len(labels) != len(values) or not re.search(r"\d", line):
        return ""
    return " ".join(f"{label} {value}" for label, value in zip(labels, values, strict=True))
