"""How changes to sheets read in the journal."""

from campaigns.journal.edits import Edit
from campaigns.journal.kinds import Line, kind, names_for, visible_changes
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rules.text import signed

_MOST_NAMES = 6


@kind("resource")
def describe_resource(entry: Entry, viewer: Viewer) -> Line:
    line = Edit().describe(entry, viewer)
    amounts = {change["after"] - change["before"] for change in visible_changes(entry, viewer)}
    if len(amounts) == 1:
        line.figure, line.tone = signed(amounts.pop()), "accent"
    return line


@kind("mark")
def describe_mark(entry: Entry, viewer: Viewer) -> Line:
    marked = entry.data["marked"]
    outcome = "Box marked" if marked else "Box cleared"
    return Line(
        entry.data["skill"], names_for(entry, viewer), outcome, "✓" if marked else "☐", "accent", ["by hand"]
    )


@kind("characters", skips_result_card=True)
def describe_new_characters(entry: Entry, viewer: Viewer) -> Line:
    names = list((entry.names if viewer.is_gm else entry.data["names"]).values())
    listed = ", ".join(names) if len(names) <= _MOST_NAMES else f"{len(names)} characters"
    return Line(f"{entry.data['how'].capitalize()}: {listed}")


@kind("passed-note")
def describe_passed_note(entry: Entry, viewer: Viewer) -> Line:
    # The next player of this character was not the one it was passed to.
    readable = viewer.is_gm or viewer.seat_id == entry.data["to"]
    return Line("Private note", names_for(entry, viewer), details=[entry.data["text"]] if readable else [])
