"""What people write, as HTML. Their own HTML stays text, and no picture is fetched from elsewhere."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import nh3
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

_HEADINGS = {"h1": "h3", "h2": "h4", "h3": "h5", "h4": "h6", "h5": "h6", "h6": "h6"}  # beneath the page's
_TAGS = {
    *_HEADINGS.values(),
    *("p", "br", "hr", "em", "strong", "s", "a", "code", "pre", "blockquote", "ul", "ol", "li"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}
# Sound for the cleaner's output, since neither of the attributes that it keeps can hold a ">".
_TAG = re.compile(r"(<[^>]*>)")

_parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable(["image", "reference"])
_cleaner = nh3.Cleaner(
    tags=_TAGS,
    attributes={"*": set(), "a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    url_relative="deny",
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


@dataclass(frozen=True)
class Inline:
    """Turns what matches within a run of plain text into markup of our own, or with None leaves it be."""

    pattern: re.Pattern[str]
    to_html: Callable[[re.Match[str]], SafeString | None]
    in_links: bool = False


def render(text: str, inlines: Sequence[Inline] = ()) -> SafeString:
    """Show it inside an element of the class "prose". Where two inlines match, the earlier one wins."""
    tokens = _parser.parse(text)
    for token in tokens:
        token.tag = _HEADINGS.get(token.tag, token.tag)
    clean = _cleaner.clean(_parser.renderer.render(tokens, _parser.options, {}))
    return mark_safe(_with_inlines(clean, inlines) if inlines else clean)


def _with_inlines(clean: str, inlines: Sequence[Inline]) -> str:
    pieces, in_link = [], False
    for piece in _TAG.split(clean):
        if piece.startswith("<"):
            in_link = piece.startswith("<a ") or (in_link and piece != "</a>")
            pieces.append(piece)
        else:
            allowed = [inline for inline in inlines if inline.in_links or not in_link]
            pieces.append(_replaced(html.unescape(piece), allowed))
    return "".join(pieces)


def _replaced(text: str, inlines: Sequence[Inline]) -> str:
    if not inlines or not text:
        return escape(text)
    inline, *others = inlines
    pieces, done = [], 0
    for match in inline.pattern.finditer(text):
        if (markup := inline.to_html(match)) is not None:
            pieces += [_replaced(text[done : match.start()], others), markup]
            done = match.end()
    return "".join([*pieces, _replaced(text[done:], others)])
