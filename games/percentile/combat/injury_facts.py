"""What the journal keeps of lasting injuries, waking and bringing back the dead."""

from django.utils.translation import gettext as _

from campaigns.journal.edits import Edit
from campaigns.journal.kinds import Line
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.skills.throws import Tested, describe_throw


class InjuryTested(Tested):
    KIND = "injury-test"

    loss: int

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        line = describe_throw(self.throws[0], viewer)
        if self.loss:
            line.notes.append(_("a lasting injury: a stat loses %(points)d") % {"points": self.loss})
        else:
            line.notes.append(_("no lasting injury"))
        return line


class InjurySettled(Edit):
    KIND = "lasting-injury"
    IS_RESULT = True

    stat: str  # empty if the Administrator spared them

    def heading(self) -> str:
        return _("Lasting injury") if self.stat else _("Spared a lasting injury")


class Woken(Edit):
    KIND = "woken"
    IS_RESULT = True

    def heading(self) -> str:
        return _("Comes round")


class RevivalAllowed(Edit):
    KIND = "revival-allowed"

    def heading(self) -> str:
        return _("May be given one First Aid test")


FACTS = (InjuryTested, InjurySettled, Woken, RevivalAllowed)
