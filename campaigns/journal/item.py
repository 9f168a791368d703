"""One entry as one viewer reads it, in the pieces that templates show."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.journal.correcting import may_correct
from campaigns.journal.kinds import FollowUp, Line, listed_changes
from campaigns.journal.moments import Moment, moments_of
from campaigns.journal.undo import why_not_undoable
from campaigns.models import Entry, Role
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from rules.text import dotted


@dataclass
class Item:
    """In a character's history it also lists every before and after."""

    entry: Entry
    viewer: Viewer
    history_of: str = ""
    has_later_step: bool = False  # which carries the whole action's Undo

    @cached_property
    def line(self) -> Line:
        line = self.entry.fact.describe(self.entry, self.viewer)
        if self.entry.own_dice:
            line.notes.append(_("own dice"))
        if not self.has_later_step and may_correct(self.entry, self.viewer):
            path = path_to("correct-dice", self.entry.campaign_id, self.entry.id)
            line.follow_ups.append(FollowUp(_("Correct dice"), path))
        if self.entry.undone:
            line.follow_ups = []
        if self.history_of and not self.entry.fact.EXPLAINS_CHANGES:
            said = " ".join([line.what, *line.details])
            changes = listed_changes(self.entry, self.viewer, self.history_of)
            line.details += [change for change in changes if change not in said]
        return line

    @cached_property
    def moments(self) -> list[Moment]:
        """One character's history leaves out those of the others."""
        return [
            each for each in moments_of(self.entry, self.viewer) if self.history_of in ("", each.character)
        ]

    @cached_property
    def stamps(self) -> list[Moment]:
        """The moments that the outcome does not name already."""
        if not (outcome := self.line.outcome.casefold()):
            return self.moments
        return [each for each in self.moments if each.stamp.word.casefold() not in outcome]

    @property
    def outcome_is_stamped(self) -> bool:
        return len(self.stamps) < len(self.moments)

    @property
    def element_id(self) -> str:
        """In the feed, each step of an action takes the place of the one before."""
        entry = self.entry
        return f"h-{entry.id}" if self.history_of else f"e-{entry.began or entry.id}"

    @property
    def look(self) -> str:
        """Of a player's own standing actions, the stylesheet lets only the topmost show its Undo."""
        entry = self.entry
        if entry.undone:
            return "entry undone"
        own = entry.seat_id == self.viewer.seat_id and not self.viewer.is_gm and entry.kind != "undo"
        return "entry own" if own else "entry"

    @property
    def author(self) -> str:
        """Left out of the feed where a player merely acted for their character."""
        seat = self.entry.seat
        if seat.role == Role.GM:
            return self.viewer.campaign.gm_title
        named = self.line.who or self.line.what.startswith(seat.name)
        return seat.name if self.history_of or not named else ""

    @property
    def footnote(self) -> str:
        """What stands between the outcome and the time."""
        author = self.author
        undone = _("Undone") if self.entry.undone else ""
        by = _("by %(name)s") % {"name": author} if author else ""
        said = dotted(undone, *self.line.notes_with_dice, by)
        return said and f"{said} · "

    @property
    def particulars(self) -> str:
        """What the result card says beneath its heading."""
        return dotted(self.line.outcome and self.line.what, *self.line.notes)

    @property
    def who_and_particulars(self) -> str:
        return dotted(self.line.who, self.particulars)

    @property
    def when(self) -> str:
        return self.entry.created.isoformat(timespec="minutes")

    @cached_property
    def undo_path(self) -> str:
        """Empty if this viewer may not undo it."""
        if self.has_later_step or why_not_undoable(self.entry, self.viewer):
            return ""
        return path_to("undo", self.entry.campaign_id, self.entry.id)
