"""What the journal says of seats and their devices."""

from django.utils.translation import gettext as _

from campaigns.journal.edits import Notice
from campaigns.journal.facts import Fact
from campaigns.journal.kinds import Line
from campaigns.models import Entry
from campaigns.viewer import Viewer


class Joined(Notice):
    KIND = "joined"
    UNDOABLE = False
    SKIPS_RESULT_CARD = True

    name: str

    def sentence(self) -> str:
        return _("%(name)s joined the table") % {"name": self.name}


class SeatRenamed(Notice):
    KIND = "seat-renamed"

    before: str
    name: str

    def sentence(self) -> str:
        return _("%(before)s is now called %(name)s") % {"before": self.before, "name": self.name}


class SeatRemoved(Fact):
    KIND = "seat-removed"

    name: str
    new_code: bool = False

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        line = Line(_("%(name)s left the table") % {"name": self.name})
        if self.new_code and viewer.is_gm:
            line.details.append(_("The table has a new code"))
        return line


class RejoinAnswered(Fact):
    KIND = "rejoin-answered"

    name: str
    approved: bool
    others_signed_out: bool = False

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        if not self.approved:
            return Line(_("A new device for %(name)s was turned away") % {"name": self.name})
        line = Line(_("A new device for %(name)s was approved") % {"name": self.name})
        if self.others_signed_out:
            line.details.append(_("Their other devices were signed out"))
        return line


class DeviceSignedOut(Notice):
    KIND = "device-signed-out"
    UNDOABLE = False

    name: str

    def sentence(self) -> str:
        return _("A device of %(name)s was signed out") % {"name": self.name}


FACTS = (Joined, SeatRenamed, SeatRemoved, RejoinAnswered, DeviceSignedOut)
