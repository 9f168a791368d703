"""How changes to sheets read in the journal."""

from campaigns.journal.kinds import Line, kind, names_for
from campaigns.models import Entry
from campaigns.viewer import Viewer


@kind("mark")
def describe_mark(entry: Entry, viewer: Viewer) -> Line:
    marked = entry.data["marked"]
    outcome = "Box marked" if marked else "Box cleared"
    return Line(
        entry.data["skill"], names_for(entry, viewer), outcome, "✓" if marked else "☐", "accent", ["by hand"]
    )
