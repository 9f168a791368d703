"""What the case file holds besides notes, in the one shape that lists, searches and live notes need."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.utils.safestring import SafeString

from screens.screen import Screen


@dataclass(frozen=True)
class Paper:
    kind: str  # a word, such as "Handout"
    title: str
    text: str
    button: Callable[[str], SafeString]  # makes of some words the control that opens or starts it
    operation_id: str | None = None

    @property
    def opener(self) -> SafeString:
        return self.button(self.title)


def handouts(screen: Screen) -> Iterator[Paper]:
    yield from ()
