"""Words in the GM's notes that become buttons, each starting the thing that it names."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar
from urllib.parse import urlencode

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.markdown import Inline
from campaigns.paths import path_to
from screens.screen import Screen

Named = TypeVar("Named")


def opens(words: str, panel: Screen, part: str, **query: object) -> SafeString:
    """A button that opens one of the panel's dialogs."""
    return format_html('<button class="cue" hx-get="{}">{}</button>', _address(panel, part, query), words)


def sets_task(words: str, panel: Screen, **query: object) -> SafeString:
    """A button that fills in the task form, and leads there."""
    address = _address(panel, "task", query)
    return format_html('<button class="cue" data-sets-task hx-get="{}">{}</button>', address, words)


def turns_to(words: str, panel: Screen, **query: object) -> SafeString:
    """A button that turns the panel's case file to an operation or a note."""
    address = f"{path_to('open-case-file', panel.campaign.id)}?{urlencode(query)}"
    return format_html('<button class="cue" data-ends-search hx-get="{}">{}</button>', address, words)


def links(words: str, address: str) -> SafeString:
    return format_html('<a class="cue" href="{}">{}</a>', address, words)


def posts(words: str, path: str, question: str) -> SafeString:
    """It asks first, since a slip of the finger would give the thing away."""
    button = '<button class="cue" hx-post="{}" hx-confirm="{}" data-once>{}</button>'
    return format_html(button, path, question, words)


def _address(panel: Screen, part: str, query: Mapping[str, object]) -> str:
    return f"{panel.path}part/{part}?{urlencode(query)}"


def any_of(names: Mapping[str, object]) -> str:
    """A pattern for whole names, which prefers the longest. With no names it matches nothing."""
    choices = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    return rf"(?<!\w)(?P<name>{choices or '(?!)'})(?!\w)"


def by_name(things: Mapping[str, Named], button: Callable[[str, Named], SafeString]) -> Inline:
    """Makes a button of each name, whatever its case."""
    lowered = {name.lower(): thing for name, thing in things.items()}

    def to_html(found: re.Match[str]) -> SafeString | None:
        thing = lowered.get(found[0].lower())
        return None if thing is None else button(found[0], thing)

    return Inline(re.compile(any_of(things), re.IGNORECASE), to_html)
