"""The kinds of entry for rolls and tasks."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from pydantic import Field

from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import Line, grouped
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.skills.chances import label_of
from games.percentile.skills.terms import Hindrance
from games.percentile.skills.throws import Note, Tested, Throw, describe_throw
from rules.text import signed


class Barred(Stored):
    who: str
    hindrance: Hindrance

    def __str__(self) -> str:
        return self.hindrance.in_words(self.who)


class SkillRoll(Tested):
    """One character's roll, or the GM's secret one for several. `key` and `name` are the task's."""

    KIND = "roll"

    key: str
    name: str
    again: bool = False
    barred: list[Barred] = []

    def title(self) -> str:
        return label_of(self.key, self.name)

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        line = grouped(self.title(), [describe_throw(thrown, viewer) for thrown in self.throws])
        if viewer.is_gm:
            line.details += map(str, self.barred)
        if self.again:
            line.notes.append(_("re-roll"))
        return line


class Opposed(Tested):
    KIND = "opposed"

    throws: list[Throw] = Field(min_length=2, max_length=2)
    winner: int | None = Field(ge=0, le=1)

    def title(self) -> str:
        return _("Opposed roll")

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        """Players learn who won against an NPC, but neither its name nor its roll."""
        known = [thrown for thrown in self.throws if viewer.is_gm or not thrown.npc]
        first, second = self.throws
        what = _("%(first)s against %(second)s") % {
            "first": first.who if first in known else _("An opponent"),
            "second": second.who if second in known else _("an opponent"),
        }
        if self.winner is None:
            outcome = _("Nobody wins")
        elif (winner := self.throws[self.winner]) in known:
            outcome = _("%(name)s wins") % {"name": winner.who}
        else:
            outcome = _("An opponent wins")
        rows = [describe_throw(thrown, viewer) for thrown in known]
        return Line(
            what,
            outcome=outcome,
            figure=pgettext("versus, in 3 letters at most", "vs"),
            tone="accent",
            rows=rows,
        )


class Try(Stored):
    character: str
    has: int
    managed: bool
    marked: bool = False
    note: Note | None = None
    used_key: str = ""  # with a note: what stood in for the task's own skill
    used_name: str = ""


class Judged(Fact):
    """A task without a roll. What it needed, and the reason, stay the GM's."""

    KIND = "task"
    IS_RESULT = True

    key: str
    name: str
    needs: int | None
    modifier: int = 0
    reason: str = ""
    tries: list[Try]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        task = label_of(self.key, self.name)
        if self.modifier:
            task = f"{task} {signed(self.modifier)}"
        what = _("%(task)s, no roll") % {"task": task}
        seen = [tried for tried in self.tries if viewer.plays(tried.character)]
        line = grouped(what, [self._line(what, tried, entry, viewer) for tried in seen])
        if self.reason and viewer.is_gm:
            line.details.append(self.reason)
        return line

    def _line(self, what: str, tried: Try, entry: Entry, viewer: Viewer) -> Line:
        outcome, tone = (_("Managed"), "good") if tried.managed else (_("Fell short"), "bad")
        line = Line(what, entry.names[tried.character], outcome, "—", tone)
        if self.needs is not None and viewer.is_gm:
            line.notes.append(_("needs %(needs)s, has %(has)s") % {"needs": self.needs, "has": tried.has})
        if tried.marked:
            line.notes.append(_("box marked"))
        if tried.note:
            line.details.append(f"{label_of(tried.used_key, tried.used_name)}. {tried.note}")
        return line


FACTS = (SkillRoll, Opposed, Judged)
