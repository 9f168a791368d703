"""Foundry's descriptions, which are HTML."""

import html
import re
from typing import Any

import nh3

from rules.errors import Refused
from rules.language import _
from rules.text import in_thousands, tidy
from sheets.files.remarks import Margin
from sheets.files.values import as_text

MOST_TAGS = 5000
_SECRET = re.compile(r"<section\b[^<>]{0,200}\bsecret\b[^<>]{0,200}>(.*?)(?:</section>|\Z)", re.I | re.S)
_LINE_END = re.compile(r"(?=<br\b|</(?:p|div|li|tr|h\d)>)", re.I)
_LINK = re.compile(r"@\w{1,20}\[[^\]\[]{1,200}\]\{([^{}]{1,200})\}")


def visible_text(margin: Margin, value: Any) -> str:
    """The plain text. Secret blocks go to the GM's notes instead."""
    markup = as_text(value)
    if markup.count("<") > MOST_TAGS:
        message = _("A description may have at most %(most)s HTML tags.")
        raise Refused(message % {"most": in_thousands(MOST_TAGS)})
    for secret in _SECRET.findall(markup):
        margin.hide(_("A secret passage"), _plain(secret))
    return _plain(_SECRET.sub("", markup))


def _plain(markup: str) -> str:
    if "<" in markup:
        markup = nh3.clean(_LINE_END.sub("\n", markup).replace("</td>", " </td>"), tags=set())
    lines = as_text(_LINK.sub(r"\1", html.unescape(markup))).splitlines()
    return "\n".join(filter(None, map(tidy, lines)))


def as_markup(text: str) -> str:
    return "".join(f"<p>{html.escape(line, quote=False)}</p>" for line in text.splitlines() if line)
