"""The journal as a spreadsheet, in the words that the viewer reads in the feed."""

import codecs
import csv
from bisect import bisect_left
from typing import IO

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.bulk import batches
from campaigns.bulk.giving_way import give_way
from campaigns.journal.changes import changes_to
from campaigns.journal.item import Item
from campaigns.models import Entry, GameSession, Role
from campaigns.viewer import Viewer

# No entry numbers: a gap in them would give a secret away.
_HEADINGS = [
    gettext_lazy("Time (UTC)"),
    gettext_lazy("Session"),
    gettext_lazy("By"),
    gettext_lazy("Character"),
    gettext_lazy("What"),
    gettext_lazy("Figure"),
    gettext_lazy("Outcome"),
    gettext_lazy("Details"),
    gettext_lazy("Undone"),
]


def write_journal(viewer: Viewer, output: IO[bytes]) -> None:
    campaign = viewer.campaign
    session_ends = sorted(campaign.ended_sessions.values_list("last_seq", flat=True))
    first_session = campaign.session_number - len(session_ends)
    text = codecs.getwriter("utf-8-sig")(output)  # without the mark, Excel garbles accents
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_HEADINGS)
    for entry in viewer.entries().filter(quiet=False).select_related("seat").reverse().iterator(batches.ROWS):
        give_way()
        line = Item(entry, viewer).line
        cells = [
            f"{entry.created:%Y-%m-%d %H:%M:%S}",
            _own_session(entry) or first_session + bisect_left(session_ends, entry.seq),
            campaign.gm_title if entry.seat.role == Role.GM else entry.seat.name,
            line.who,
            line.what,
            line.figure,
            line.outcome,
            "; ".join(line.small_print),
            _("yes") if entry.undone else "",
        ]
        writer.writerow(_inert(str(cell)) for cell in cells)


def _own_session(entry: Entry) -> int | None:
    """The entry that ends a game session is the first of the next, but tells of the one that ended."""
    for change in changes_to(GameSession, entry.changes, ""):
        return int((change["after"] or change["before"])["number"])
    return entry.fact.session_number()


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
