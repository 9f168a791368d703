"""What the case file holds besides notes, in the one shape that lists, searches and live notes need."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.models import Handout
from screens.case.copies import copies_for
from screens.notebook import cues
from screens.screen import Screen
from sheets.models import Character


@dataclass(frozen=True)
class Paper:
    kind: str  # a word, such as "Handout"
    title: str
    text: str
    button: Callable[[str], SafeString]  # makes of some words the control that opens or starts it
    operation_id: str | None = None

    @property
    def opener(self) -> SafeString:
        return self.button(self.title or self.kind)


def handouts(screen: Screen) -> Iterator[Paper]:
    """On a sheet, its character's copies. On the panel, all of them as they were written."""
    if isinstance(character := getattr(screen, "character", None), Character):
        for copy in copies_for(screen.viewer, character):
            yield _paper(screen, copy.handout, copy.text)
    else:
        for handout in screen.campaign.handouts.all():
            yield _paper(screen, handout, handout.text)


def named_handouts(panel: Screen) -> Iterator[Paper]:
    """Without their texts, which live notes do not need."""
    for handout in panel.campaign.handouts.exclude(title="").defer("text").order_by("created"):
        yield _paper(panel, handout, "")


def _paper(screen: Screen, handout: Handout, text: str) -> Paper:
    button = partial(cues.opens, panel=screen, part="handout", id=handout.id)
    return Paper(_("Handout"), handout.title, text, button, handout.operation_id)
