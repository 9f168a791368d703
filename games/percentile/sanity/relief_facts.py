"""What the journal keeps of holding together, motivations, disorders and SAN regained."""

from django.utils.translation import gettext as _

from campaigns.journal.changes import Change
from campaigns.journal.edits import Edit
from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import Line, listed_changes, names_for
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.sanity.facts import Relapse
from games.percentile.skills.throws import Tested, describe_throw
from rules.language import from_to
from rules.text import as_sum, signed
from sheets.models.mind import disorder_name


def _holding(disorder: str | None) -> str:
    if disorder is None:
        return _("Holding together against temporary insanity")
    return _("Holding together against %(disorder)s") % {"disorder": disorder_name(disorder)}


class HeldTogether(Tested):
    KIND = "held-together"

    disorder: str | None  # none against temporary insanity
    bond: str
    die: int

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        [thrown] = self.throws
        line = describe_throw(thrown, viewer)
        if viewer.plays(thrown.character):
            line.notes.append(_("keeps control") if thrown.outcome.succeeded else _("loses control"))
            cost = _("WP and %(bond)s fall by %(die)d") % {"bond": self.bond, "die": self.die}
            line.details += [_holding(self.disorder), cost]
        return line

    def why(self, change: Change) -> str:
        return _("holding together")


class WillGaveOut(Fact):
    """Holding together took the last WP, so there was no test."""

    KIND = "will-gave-out"
    IS_RESULT = True

    disorder: str | None
    die: int

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        spent = _("Rolled %(die)d, which took the last WP") % {"die": self.die}
        who = names_for(entry, viewer)
        return Line(_holding(self.disorder), who, _("Loses control"), str(self.die), "bad", details=[spent])


class DisorderGained(Edit):
    KIND = "disorder-gained"

    relapses: list[Relapse]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        added, *_came_back = listed_changes(entry, viewer) or [_("A disorder")]
        with_numbers = all(viewer.may_see(Audience.SANITY, subject) for subject in entry.names)
        details = [each.in_words(with_numbers) for each in self.relapses]
        return Line(added, names_for(entry, viewer), details=details)


class LossLeft(Fact):
    """SAN taken off by hand was no shock."""

    KIND = "san-loss-left"

    answers: list[str]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(_("The SAN taken off has no consequences"), names_for(entry, viewer))


class MotivationClaimed(Fact):
    KIND = "motivation-claimed"

    motivation: str  # an id
    name: str

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Asks for 1 WP, for acting on “%(name)s”") % {"name": self.name}
        return Line(what, names_for(entry, viewer), figure="?")


class MotivationAnswered(Fact):
    KIND = "motivation-answered"
    IS_RESULT = True

    name: str
    agreed: bool
    answers: list[str]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        who, values = names_for(entry, viewer), {"name": self.name}
        if not self.agreed:
            return Line(_("No WP for “%(name)s” this time") % values, who)
        what = _("Acted on “%(name)s”") % values
        return Line(what, who, figure="+1", tone="good", notes=listed_changes(entry, viewer))


class Regained(Stored):
    character: str
    faces: list[int]
    before: int
    after: int

    def line(self, who: str) -> Line:
        notes = [from_to(_("SAN"), self.before, self.after)]
        if self.faces:
            notes.append(_("rolled %(dice)s") % {"dice": as_sum(self.faces)})
        return Line("", who, figure=signed(self.after - self.before), tone="good", details=notes)


class CreatureDestroyed(Fact):
    """With nothing regained, the Administrator has put the reward aside."""

    KIND = "creature-destroyed"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    creature: str  # an NPC's id, if it had a sheet
    name: str  # the Administrator's own for it
    regained: list[Regained]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        if not self.regained:
            return Line(_("No SAN for destroying %(name)s") % {"name": self.name})
        line = Line(_("An unnatural creature is destroyed"), figure="▲", tone="good")
        if viewer.is_gm and self.name:
            line.notes.append(self.name)
        seen = [each for each in self.regained if viewer.may_see(Audience.SANITY, each.character)]
        line.rows = [each.line(entry.names[each.character]) for each in seen]
        return line


FACTS = (
    HeldTogether,
    WillGaveOut,
    DisorderGained,
    LossLeft,
    MotivationClaimed,
    MotivationAnswered,
    CreatureDestroyed,
)
