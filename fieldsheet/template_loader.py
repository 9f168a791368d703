"""Templates are laid out for their readers. The layout is taken out once, as each is loaded."""

import re

from django.template import Origin
from django.template.loaders import filesystem

# White space counts in these: it is shown, or is part of a message's id.
_KEPT = r"<textarea\b.*?</textarea>|<pre\b.*?</pre>|{% blocktrans(?:late)?\b.*?{% endblocktrans(?:late)? %}"
# Browsers draw no white space at the inner edges of these.
_BOXES = (
    "article|aside|body|button|dd|details|dialog|div|dl|dt|fieldset|footer|form|h[1-6]|head|header|html"
    "|legend|li|main|nav|ol|option|p|section|select|summary|table|tbody|td|th|thead|title|tr|ul"
)
_OPENING_LINE = r"^(?:{% (?:if|for|with|partialdef|block)\b[^\n%]*%}|{#[^\n#]*#})"
_CLOSING_LINE = r"{% end(?:if|with|partialdef|block)\b[^\n%]*%}$"
_OPENING_BOX = rf"<(?:{_BOXES})(?=[\s>{{])(?:{{%[^\n%]*+%}}|[^<>])*+>"


def _replace(pattern: str, replacement: str, source: str) -> str:
    """A group named `lead` stays, in front of the replacement."""

    def replaced(match: re.Match[str]) -> str:
        return match["kept"] or (match.groupdict().get("lead") or "") + replacement

    return re.sub(f"(?P<kept>{_KEPT})|{pattern}", replaced, source, flags=re.DOTALL | re.MULTILINE)


def without_layout(source: str) -> str:
    """The page looks the same: wherever a line break could part two words, a space is left."""
    source = _replace(r"[ \t]*\n[ \t\n]*", "\n", source)
    source = _replace(rf"(?P<lead>{_OPENING_LINE})\n|\n(?={_CLOSING_LINE})", "", source)
    source = _replace(rf"(?P<lead>{_OPENING_BOX})\n|\n(?=</(?:{_BOXES})>)", "", source)
    return _replace(r"\n", " ", source)


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return without_layout(source) if origin.name.endswith(".html") else source
