"""Why a number on a sheet last changed, as in "−2 tonight: projected". Each fact says its own `why`."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.trails import trail
from campaigns.models import Entry, Row
from campaigns.viewer import Viewer
from rules.text import signed


@dataclass(frozen=True)
class Cause:
    entry: Entry
    change: Change
    viewer: Viewer

    def __str__(self) -> str:
        values = {"when": self._when(), "why": self.entry.fact.why(self.change) or _("by hand")}
        amount = signed(self.change["after"] - self.change["before"])
        return _("%(amount)s %(when)s: %(why)s") % (values | {"amount": amount})

    def _when(self) -> str:
        campaign, seq = self.viewer.campaign, self.entry.seq
        if occasion := self.entry.fact.occasion():
            return occasion
        if seq >= campaign.session_first_seq:
            return _("tonight")
        session = campaign.ended_sessions.filter(first_seq__lte=seq).order_by("first_seq").last()
        return _("in session %(number)d") % {"number": session.number if session else 1}


def last_causes(viewer: Viewer, rows: Iterable[Row], field: str) -> dict[str, Cause]:
    """By id, for rows of one list on one sheet. With no field, it is what added each."""
    if not (rows := list(rows)):
        return {}
    model, wanted = type(rows[0]), {row.id for row in rows}
    latest: dict[str, tuple[str, Change]] = {}
    newest_first = trail([rows[0].subject_id], model).filter(viewer.visible).reverse()
    for entry_id, own in newest_first.values_list("id", "own"):
        for change in changes_to(model, own, field):
            if change["id"] in wanted:
                latest.setdefault(change["id"], (entry_id, change))
    entries = Entry.objects.in_bulk({entry_id for entry_id, _change in latest.values()})
    return {row_id: Cause(entries[entry_id], change, viewer) for row_id, (entry_id, change) in latest.items()}
