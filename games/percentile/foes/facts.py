"""What the journal keeps of the GM's preparations. No player reads any of it."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.edits import Notice


class EncounterSaved(Notice):
    KIND = "encounter-saved"

    name: str

    def sentence(self) -> str:
        return _("Encounter prepared: %(name)s") % {"name": self.name}


class EncounterDeleted(Notice):
    KIND = "encounter-deleted"

    name: str

    def sentence(self) -> str:
        return _("Encounter deleted: %(name)s") % {"name": self.name}


class EncounterJoined(Notice):
    KIND = "encounter-joined"

    name: str

    def sentence(self) -> str:
        return _("The foes of %(name)s join the fight") % {"name": self.name}


class LeftoversDeleted(Notice):
    KIND = "leftovers-deleted"

    count: int

    def sentence(self) -> str:
        words = ngettext("%(count)d leftover foe deleted", "%(count)d leftover foes deleted", self.count)
        return words % {"count": self.count}


FACTS = (EncounterSaved, EncounterDeleted, EncounterJoined, LeftoversDeleted)
