"""Each app registers its kinds of entry here: how one reads, and what undoing it takes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.journal.draft import Change
from campaigns.models import Entry
from campaigns.viewer import Viewer

_LONGEST_VALUE = 60


@dataclass(frozen=True)
class FollowUp:
    """A button on an entry: it posts to `path`, or opens the dialog there."""

    label: str
    path: str
    opens: bool = False


@dataclass
class Line:
    """An entry as one viewer may read it, with the secrets already taken out."""

    what: str
    who: str = ""
    outcome: str = ""
    figure: str = ""
    tone: str = ""  # "good", "bad" or "accent"
    notes: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    follow_ups: list[FollowUp] = field(default_factory=list)
    rows: list["Line"] = field(default_factory=list)  # each character's share, where there are several
    dice: list[tuple[int, str, str]] = field(default_factory=list)  # number, what it gives, tone

    @property
    def notes_with_dice(self) -> list[str]:
        """For where the dice are not drawn."""
        if not self.dice:
            return self.notes
        return ["\N{NO-BREAK SPACE}".join(["rolled", *(str(die[0]) for die in self.dice)]), *self.notes]

    @property
    def small_print(self) -> list[str]:
        """Its rows, details and notes as plain text."""
        rows = [
            f"{row.who}: {', '.join(filter(None, [row.figure, row.outcome, row.what, *row.small_print]))}"
            for row in self.rows
        ]
        return [*rows, *self.details, *self.notes_with_dice]


def grouped(what: str, lines: list[Line]) -> Line:
    """Several characters at one task."""
    if len(lines) == 1:
        return lines[0]
    rows = [replace(line, what=line.what.removeprefix(what).strip()) for line in lines]
    return Line(what, figure=f"×{len(rows)}", rows=rows)


Describe = Callable[[Entry, Viewer], Line]


@dataclass(frozen=True)
class Kind:
    describe: Describe
    is_result: bool = False  # it takes over the result card of the characters concerned
    skips_result_card: bool = False  # even that of whoever did it
    undoable: bool = True
    explains_changes: bool = False  # its line already gives each before and after
    # The later entries that rest on this one and are undone with it, newest first.
    undone_with: Callable[[Entry], list[Entry]] | None = None


KINDS: dict[str, Kind] = {}


def kind(name: str, **options: Any) -> Callable[[Describe], Describe]:
    def register(describe: Describe) -> Describe:
        KINDS[name] = Kind(describe, **options)
        return describe

    return register


def visible_changes(entry: Entry, viewer: Viewer) -> list[Change]:
    return [change for change in entry.changes if viewer.may_see(change["audience"], change["subject"])]


def names_for(entry: Entry, viewer: Viewer) -> str:
    return ", ".join(name for subject, name in entry.names.items() if name and viewer.plays(subject))


def listed_changes(entry: Entry, viewer: Viewer, subject_id: str = "") -> list[str]:
    """Each change that has a label, as in "HP 12 → 9"; named where it could be one of several characters."""
    changes = [change for change in visible_changes(entry, viewer) if change["label"]]
    if subject_id:
        changes = [change for change in changes if change["subject"] == subject_id]
    if len({change["subject"] for change in changes}) < 2:
        return [_in_words(change) for change in changes]
    return [f"{entry.names.get(c['subject'], '')}: {_in_words(c)}".removeprefix(": ") for c in changes]


def _in_words(change: Change) -> str:
    if not change["field"]:
        return f"{change['label']} {'removed' if change['after'] is None else 'added'}"
    if isinstance(change["after"], bool):
        return f"{change['label']}: {'yes' if change['after'] else 'no'}"
    return f"{change['label']} {_shown(change['before'])} → {_shown(change['after'])}"


def _shown(value: Any) -> str:
    if value in (None, ""):
        return "(empty)"
    if isinstance(value, str):
        return f"“{value[:_LONGEST_VALUE]}{'…' if len(value) > _LONGEST_VALUE else ''}”"
    return str(value)


@kind("edit")
def describe_edit(entry: Entry, viewer: Viewer) -> Line:
    """Any change that its own before and after explain, under an optional heading."""
    listed = listed_changes(entry, viewer)
    what = entry.data.get("what") or (listed.pop(0) if listed else "Changed")
    return Line(what, names_for(entry, viewer), details=listed)


@kind("notice")
@kind("lasting-notice", undoable=False)
@kind("joined", undoable=False, skips_result_card=True)
def describe_notice(entry: Entry, viewer: Viewer) -> Line:
    """An action that one sentence explains."""
    return Line(entry.data["what"])
