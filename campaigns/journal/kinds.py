"""The line that an entry reads as, and the wording that every kind of entry shares."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, label_of, switch_in_words
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rules.language import labelled

_LONGEST_VALUE = 60
_NOUNS_KEEP_CAPITALS = ("de",)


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
    tags: list[str] = field(default_factory=list)  # a word each for what it left behind: "stunned"
    dice: list[tuple[int, str, str]] = field(default_factory=list)  # number, what it gives, tone

    @property
    def outcome_in_passing(self) -> str:
        """For the middle of a line."""
        return self.outcome if get_language() in _NOUNS_KEEP_CAPITALS else self.outcome.lower()

    @property
    def notes_with_dice(self) -> list[str]:
        """For where the dice are not drawn."""
        if not self.dice:
            return self.notes
        rolled = _("rolled %(dice)s") % {"dice": " ".join(str(die[0]) for die in self.dice)}
        return [rolled.replace(" ", "\N{NO-BREAK SPACE}"), *self.notes]

    @property
    def small_print(self) -> list[str]:
        """Its rows, details and notes as plain text."""
        rows = [
            f"{row.who}: {', '.join(filter(None, [row.figure, row.outcome, row.what, *row.small_print]))}"
            for row in self.rows
        ]
        return [*self.tags, *rows, *self.details, *self.notes_with_dice]


def grouped(what: str, lines: list[Line]) -> Line:
    """Several characters at one task."""
    if len(lines) == 1:
        return lines[0]
    rows = [replace(line, what=line.what.removeprefix(what).strip()) for line in lines]
    return Line(what, figure=f"×{len(rows)}", rows=rows)


def visible_changes(entry: Entry, viewer: Viewer) -> list[Change]:
    return [change for change in entry.changes if viewer.may_see(change["audience"], change["subject"])]


def names_for(entry: Entry, viewer: Viewer) -> str:
    return ", ".join(name for subject, name in entry.names.items() if name and viewer.plays(subject))


def listed_changes(entry: Entry, viewer: Viewer, subject_id: str = "") -> list[str]:
    """Each change that has a label, as in "HP 12 → 9"; named where it could be one of several characters."""
    worded = _worded(entry, viewer, subject_id)
    if len({subject for subject, words in worded}) < 2:
        return [words for subject, words in worded]
    return [_about(entry.names.get(subject, ""), words) for subject, words in worded]


def party_changes(entry: Entry, viewer: Viewer) -> list[str]:
    """For a line that names nobody: whoever plays several of its characters reads whose each change is."""
    if len(list(filter(viewer.plays, entry.names))) < 2:
        return listed_changes(entry, viewer)
    return [_about(entry.names.get(subject, ""), words) for subject, words in _worded(entry, viewer)]


def _worded(entry: Entry, viewer: Viewer, subject_id: str = "") -> list[tuple[str, str]]:
    return [
        (change["subject"], _in_words(change, label))
        for change in visible_changes(entry, viewer)
        if subject_id in ("", change["subject"]) and (label := label_of(change))
    ]


def _about(name: str, words: str) -> str:
    return labelled(name, words) if name else words


def _in_words(change: Change, label: str) -> str:
    before, after = change["before"], change["after"]
    if not change["field"]:
        return (_("%(label)s removed") if after is None else _("%(label)s added")) % {"label": label}
    if isinstance(after, bool):
        return switch_in_words(change)
    return f"{label} {_shown(before)} → {_shown(after)}"


def _shown(value: Any) -> str:
    if value in (None, ""):
        return _("(empty)")
    if isinstance(value, str):
        text = value if len(value) <= _LONGEST_VALUE else f"{value[:_LONGEST_VALUE]}…"
        return _("“%(text)s”") % {"text": text}
    return str(value)
