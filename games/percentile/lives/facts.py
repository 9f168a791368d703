"""What the journal keeps of the fallen."""

from django.utils.translation import gettext as _

from campaigns.journal.edits import Notice


class EpitaphWritten(Notice):
    KIND = "epitaph"

    name: str
    text: str

    def sentence(self) -> str:
        words = _("In memory of %(name)s: “%(text)s”") if self.text else _("Epitaph of %(name)s removed")
        return words % {"name": self.name, "text": self.text}


class PartyChanged(Notice):
    """Somebody has fallen, or come back. It is quiet, and has every list of the party read again."""

    KIND = "party-changed"
    STALE_TOPICS = ("character",)

    def sentence(self) -> str:
        return _("The party has changed")


class FateChanged(PartyChanged):
    """The same for one lost while SAN is hidden. Their player hears of no row, so all is read again."""

    KIND = "fate-changed"
    STALE_TOPICS = ("*",)


FACTS = (EpitaphWritten, PartyChanged, FateChanged)
