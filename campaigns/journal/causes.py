"""Why a number on a sheet last changed, as in "−2 tonight: projected". Each fact says its own `why`."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.undo import Undone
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
    rows, causes = list(rows), dict[str, Cause]()
    if not rows:
        return causes
    model, wanted = type(rows[0]), {row.id for row in rows}
    entries = viewer.entries().filter(subjects__subject=rows[0].subject_id, undone=False)
    likely = entries.exclude(kind=Undone.KIND).filter(changes__icontains=f'"{model.journal_name()}"')
    for entry in likely:
        for change in changes_to(model, entry.changes, field):
            if change["id"] in wanted:
                causes.setdefault(change["id"], Cause(entry, change, viewer))
    return causes
