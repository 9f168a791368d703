"""The kinds of entry that any game's characters have."""

from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.edits import Edit, Notice
from campaigns.journal.facts import Fact
from campaigns.journal.kinds import Line, names_for, visible_changes
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rules.text import signed

_MOST_NAMES = 6
Origin = Literal["made", "copied", "imported"]


class ResourceChanged(Edit):
    KIND = "resource"

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        line = super().describe(entry, viewer)
        changes = [change for change in visible_changes(entry, viewer) if change["row"] == "resource"]
        amounts = {change["after"] - change["before"] for change in changes}
        if len(amounts) == 1:
            line.figure, line.tone = signed(amounts.pop()), "accent"
        return line


class CharactersAdded(Fact):
    KIND = "characters"
    SKIPS_RESULT_CARD = True

    how: Origin
    names: dict[str, str]  # by id, without the NPCs

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        names = (entry.names if viewer.is_gm else self.names).values()
        listed = ", ".join(names)
        if (count := len(names)) > _MOST_NAMES:
            listed = ngettext("%(count)d character", "%(count)d characters", count) % {"count": count}
        match self.how:
            case "made":
                what = _("Made: %(characters)s")
            case "copied":
                what = _("Copied: %(characters)s")
            case "imported":
                what = _("Imported: %(characters)s")
        return Line(what % {"characters": listed})


class CharacterNotice(Notice):
    KIND = "character-notice"

    name: str
    now: Literal["free", "held", "on-paper", "retired", "in-play", "deleted"]

    def sentence(self) -> str:
        match self.now:
            case "free":
                what = _("%(name)s is free to claim")
            case "held":
                what = _("%(name)s is no longer free to claim")
            case "on-paper":
                what = _("%(name)s is played on paper")
            case "retired":
                what = _("%(name)s retired")
            case "in-play":
                what = _("%(name)s is back in play")
            case "deleted":
                what = _("%(name)s deleted")
        return what % {"name": self.name}


class HandedOver(Notice):
    KIND = "handed-over"

    name: str
    player: str

    def sentence(self) -> str:
        return _("%(player)s plays %(name)s") % {"player": self.player, "name": self.name}


class PortraitChanged(Notice):
    KIND = "portrait"

    name: str
    removed: bool

    def sentence(self) -> str:
        what = _("The portrait of %(name)s is removed") if self.removed else _("%(name)s has a new portrait")
        return what % {"name": self.name}


class NotePassed(Fact):
    KIND = "passed-note"

    text: str
    to: str  # a seat
    under_case: bool = False  # its player reads it there alone, so that it can be taken back

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        # The next player of this character was not the one it was passed to, and an undo takes it back.
        readable = viewer.is_gm or (viewer.seat_id == self.to and not entry.undone and not self.under_case)
        return Line(_("Private note"), names_for(entry, viewer), details=[self.text] if readable else [])


FACTS = (PortraitChanged, ResourceChanged, CharactersAdded, CharacterNotice, HandedOver, NotePassed)
