"""The improvement boxes."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.facts import Fact
from campaigns.journal.kinds import Line, names_for
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from rules.errors import Refused
from rules.percentile.improvement import failure_marks
from rules.percentile.skills import has_box, shown_name
from sheets.models import Character, Mark, Rating


class MarkedByHand(Fact):
    KIND = "mark"

    key: str
    skill: str
    marked: bool

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        outcome, figure = (_("Box marked"), "✓") if self.marked else (_("Box cleared"), "☐")
        skill = shown_name(self.key, self.skill)
        return Line(skill, names_for(entry, viewer), outcome, figure, "accent", [_("by hand")])


FACTS = (MarkedByHand,)


def mark_failure(draft: Draft, character: Character, rating: Rating, secret: bool = False) -> bool:
    """Whether the rules marked the box. NPCs do not improve."""
    if character.is_npc or not failure_marks(rating.key, rating.value):
        return False
    draft.add(Mark(character=character, rating=rating, entry=draft.entry, secret=secret))
    return True


def set_by_hand(draft: Draft, character: Character, rating: Rating, marked: bool) -> None:
    """Clearing takes only the marks that the viewer may see."""
    marks = [mark for mark in rating.marks.all() if draft.viewer.may_see(mark.seen_by(), character.id)]
    if marked == bool(marks):
        return
    if not marked:
        draft.remove(*marks)
    elif not mark_failure(draft, character, rating):
        boxless = character.is_npc or not has_box(rating.key)
        words = _("%(skill)s has no box.") if boxless else _("%(skill)s is at 0, so it cannot be tried.")
        raise Refused(words % {"skill": shown_name(rating.key, rating.name)})
    audience = Audience.GM if marks and all(mark.secret for mark in marks) else Audience.OWNER
    draft.record(MarkedByHand(key=rating.key, skill=rating.name, marked=marked), character, audience=audience)
