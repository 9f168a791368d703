"""Foundry's descriptions, which are HTML."""

import html
import re
from typing import Any

import nh3

from rules.errors import Refused
from rules.text import tidy
from sheets.files.remarks import Margin
from sheets.files.values import as_text

MOST_TAGS = 5000
_SECRET = re.compile(r"<section\b[^<>]{0,200}\bsecret\b[^<>]{0,200}>(.*?)(?:</section>|\Z)", re.I | re.S)
_LINE_END = re.compile(r"(?=<br\b|</(?:p|div|li|tr|h\d)>)", re.I)
_LINK = re.compile(r"@\w{1,20}\[[^\]\[]{1,200}\]\{([^{}]{1,200})\}")


def visible_text(margin: Margin, label: str, value: Any) -> str:
    """The plain text. Secret blocks go to the GM's notes instead."""
    markup = as_text(value)
    if markup.count("<") > MOST_TAGS:
        raise Refused(f"A description may have at most {MOST_TAGS:,} HTML tags.")
    for secret in _SECRET.findall(markup):
        margin.keep(f"A secret in {label}", _plain(secret), "is for the GM only", secret=True)
    return _plain(_SECRET.sub("", markup))


def _plain(markup: str) -> str:
    if "<" in markup:
        markup = nh3.clean(_LINE_END.sub("\n", markup).replace("</td>", " </td>"), tags=set())
    lines = as_text(_LINK.sub(r"\1", html.unescape(markup))).splitlines()
    return "\n".join(filter(None, map(tidy, lines)))
