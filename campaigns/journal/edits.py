"""The plainest kinds of entry."""

from django.utils.translation import gettext as _

from campaigns.journal.facts import Fact
from campaigns.journal.kinds import Line, listed_changes, names_for
from campaigns.models import Entry
from campaigns.viewer import Viewer


class Edit(Fact):
    """Any change that its own before and after explain. A kind built on it may add a heading."""

    KIND = "edit"

    def heading(self) -> str:
        return ""

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        listed = listed_changes(entry, viewer)
        what = self.heading() or (listed.pop(0) if listed else _("Changed"))
        return Line(what, names_for(entry, viewer), details=listed)


class Notice(Fact):
    """The base of kinds that one sentence explains."""

    def sentence(self) -> str:
        raise NotImplementedError

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(self.sentence())


class CampaignImported(Notice):
    KIND = "campaign-imported"
    UNDOABLE = False

    def sentence(self) -> str:
        return _("Campaign imported. Players scan the new code and tap their own name")


FACTS = (Edit, CampaignImported)
