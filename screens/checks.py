"""A part that watches a topic which nothing sends would silently stop being live."""

from collections.abc import Iterator
from typing import Any

from django.core.checks import Error

from campaigns.games import installed
from campaigns.journal.changes import row_models
from campaigns.journal.facts import KINDS
from campaigns.live import presence
from screens.discord import sender
from screens.screen import Screen


def topics() -> set[str]:
    """As a part writes them."""
    narrower = [topic for game in installed().values() for topic in game.topics]
    about_characters = {"journal", "moment", *row_models(), *narrower}
    return {
        presence.TOPIC,
        sender.TOPIC,
        *about_characters,
        *(f"{name}:{{id}}" for name in about_characters),
        *(f"kind:{kind}" for kind in KINDS),
    }


def _screens(base: type[Screen]) -> Iterator[type[Screen]]:
    for screen in base.__subclasses__():
        yield screen
        yield from _screens(screen)


def watched_topics_exist(**options: Any) -> list[Error]:
    known = topics()
    return [
        Error(f"The part “{name}” watches “{topic}”, which is no topic.", obj=screen, id="screens.E001")
        for screen in _screens(Screen)
        for name, part in vars(screen).get("parts", {}).items()
        for topic in f"{part.watch} {part.while_shown}".split()
        if topic not in known
    ]
