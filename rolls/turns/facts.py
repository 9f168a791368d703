"""What the journal keeps of the order of turns."""

from django.utils.translation import gettext as _

from campaigns.journal.edits import Notice
from campaigns.journal.kinds import Line
from campaigns.models import Entry
from campaigns.viewer import Viewer


class FightStarted(Notice):
    KIND = "fight-started"

    name: str

    def sentence(self) -> str:
        return _("%(name)s begins") % {"name": self.name} if self.name else _("Turns begin")


class FightEnded(Notice):
    KIND = "fight-ended"

    name: str

    def sentence(self) -> str:
        return _("No more turns")

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        """The name may give away what the GM has prepared."""
        if viewer.is_gm and self.name:
            return Line(_("%(name)s is over") % {"name": self.name})
        return Line(self.sentence())


class RoundBegan(Notice):
    KIND = "round"
    UNDOABLE = False
    SKIPS_RESULT_CARD = True

    round: int

    def sentence(self) -> str:
        return _("Round %(number)d") % {"number": self.round}

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(self.sentence(), tone="accent")


class TurnMoved(Notice):
    """Always quiet: Back takes the place of undo."""

    KIND = "turn"

    def sentence(self) -> str:
        return _("The turns changed")


FACTS = (FightStarted, FightEnded, RoundBegan, TurnMoved)
