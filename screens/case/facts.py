"""What the journal says of handouts. An entry goes only to those for whom something changed."""

from collections.abc import Iterator
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.changes import changes_to
from campaigns.journal.facts import Fact
from campaigns.journal.highlights import Highlight, Weight
from campaigns.journal.kinds import Line, names_for
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from rules.errors import Refused
from screens.case.copies import Reader
from sheets.models import Lift, Showing

Event = Literal[
    "made", "changed", "deleted", "shown", "shared", "taken-back", "on-tv", "off-tv", "lifted", "blacked-out"
]


class HandoutEvent(Fact):
    KIND = "handout"
    SKIPS_RESULT_CARD = True

    event: Event
    handout: str
    title: str

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        who = names_for(entry, viewer)
        if viewer.seat is None or (entry.undone and not viewer.is_gm):
            return Line(_("A handout"), who)
        event = "taken-back" if self.event == "deleted" and not viewer.is_gm else self.event
        words = {
            "made": _("Handout prepared: %(title)s"),
            "changed": _("Handout changed: %(title)s"),
            "deleted": _("Handout deleted: %(title)s"),
            "shown": _("Handout: %(title)s"),
            "shared": _("Shown to the others: %(title)s"),
            "taken-back": _("Taken back: %(title)s"),
            "on-tv": _("On the TV: %(title)s"),
            "off-tv": _("Taken off the TV: %(title)s"),
            "lifted": _("More can be read: %(title)s"),
            "blacked-out": _("Blacked out again: %(title)s"),
        }[event]
        return Line(words % {"title": self.title or _("A private note")}, who)

    def highlights(self, entry: Entry, viewer: Viewer) -> Iterator[Highlight]:
        if self.event not in ("shown", "shared", "on-tv") or not self.title:
            return
        handouts = viewer.campaign.handouts.filter(id=self.handout)
        if not viewer.is_gm:
            # Without a seat it is the table's recap, of what everyone has, whatever is on the TV by now.
            held = Reader(viewer.owned, viewer.seat_id).showings(viewer.campaign)
            handouts = handouts.filter(showings__in=held)
        title = handouts.values_list("title", flat=True).first()
        if title or viewer.is_gm:
            yield Highlight(Weight.HANDOUT, _("Handout"), title or self.title)

    def undone_with(self, entry: Entry) -> list[Entry]:
        """Those who have been shown it since would not hear of the undo, and would keep the wrong words."""
        rewords = self.event in ("changed", "lifted", "blacked-out")
        if rewords and entry.audience != Audience.PUBLIC and self._disclosed_after(entry):
            cause = _("“%(title)s” has been shown since, so nothing was undone. Undo that first, or edit it.")
            raise Refused(cause % {"title": self.title or _("A private note")})
        return []

    def _disclosed_after(self, entry: Entry) -> bool:
        later = Entry.objects.filter(
            campaign=entry.campaign_id, kind__in=[self.KIND, "undo"], seq__gt=entry.seq
        )
        changes = [change for each in later for change in each.changes]
        return any(
            model.objects.filter(
                handout=self.handout, id__in=[each["id"] for each in changes_to(model, changes)]
            )
            for model in (Showing, Lift)
        )


FACTS = (HandoutEvent,)
