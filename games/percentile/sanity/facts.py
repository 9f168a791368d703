"""What the journal keeps of SAN tests and losses, and how they read."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.journal.changes import Change
from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import Line, names_for
from campaigns.journal.moments import Moment, Stamp
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.operatives.moments import insanity
from games.percentile.skills.throws import Tested, describe_throw
from rules.percentile.san_loss import Source
from rules.percentile.sanity import BOXES
from rules.text import as_sum
from sheets.models.mind import disorder_name


def source_in_words(source: Source) -> str:
    words = {
        Source.VIOLENCE: _("violence"),
        Source.HELPLESSNESS: _("helplessness"),
        Source.UNNATURAL: _("unnatural"),
    }
    return words[source]


class Relapse(Stored):
    """The SAN test that a new disorder forces for a cured one."""

    disorder: str
    die: int
    target: int
    came_back: bool

    def in_words(self, with_numbers: bool) -> str:
        words = (
            _("%(disorder)s comes back (%(roll)s)")
            if self.came_back
            else _("%(disorder)s stays cured (%(roll)s)")
        )
        roll = _("rolled %(die)d against %(target)d") if with_numbers else _("rolled %(die)d")
        return words % {"disorder": disorder_name(self.disorder), "roll": roll % dict(self)}


class Aftermath(Stored):
    """All that followed from a loss."""

    amount: int
    before: int
    after: int
    breaking_point: int
    source: Source
    boxes: tuple[int, int]  # of adaptation, before and after
    insane: bool
    disorder: bool
    lost: bool
    adaptation_cost: int
    relapses: list[Relapse] = []

    def in_words(self, with_numbers: bool) -> list[str]:
        words = []
        if with_numbers:
            change = _("SAN %(before)d → %(after)d") % {"before": self.before, "after": self.after}
            words.append(change if self.amount else _("No SAN lost"))
        if self.lost:
            words.append(_("SAN 0: the Operative is lost"))
        if self.insane:
            words.append(_("Temporary insanity"))
        if self.disorder and with_numbers:
            broke = _("Breaking Point reached: a disorder, and a new Breaking Point of %(point)d")
            words.append(broke % {"point": self.breaking_point})
        elif self.disorder:
            words.append(_("Breaking Point reached: a disorder"))
        words += [each.in_words(with_numbers) for each in self.relapses]
        return words + self._adaptation_in_words()

    def moments(self, character_id: str, viewer: Viewer) -> Iterator[Moment]:
        with_numbers = viewer.may_see(Audience.SANITY, character_id)
        figure = f"{self.before} → {self.after}" if with_numbers else ""
        if self.disorder:
            if with_numbers:
                words = _("Something gives. You gain a disorder, and your next Breaking Point is %(point)d.")
                sentence = words % {"point": self.breaking_point}
            else:
                sentence = _("Something gives. You gain a disorder.")
            public = not viewer.campaign.hide_sanity
            yield Moment(Stamp.BREAKING_POINT, character_id, public, figure, sentence)
        if self.insane:
            yield insanity(character_id, viewer, figure)

    def _adaptation_in_words(self) -> list[str]:
        before, after = self.boxes
        values = {"box": after, "most": BOXES, "cost": self.adaptation_cost}
        values_and_source = values | {"source": source_in_words(self.source)}
        words = []
        if after > before:
            words.append(_("Box %(box)d of %(most)d marked for %(source)s") % values_and_source)
        elif after < before:
            words.append(_("The boxes for %(source)s are cleared") % values_and_source)
        if self.adaptation_cost and self.source == Source.VIOLENCE:
            words.append(
                _("Adapted to violence, at a cost of %(cost)d CHA and as much from each Bond") % values
            )
        elif self.adaptation_cost:
            words.append(_("Adapted to helplessness, at a cost of %(cost)d POW") % values)
        return words


class SanTested(Tested):
    KIND = "san-test"
    EXPLAINS_CHANGES = True

    loss: str
    source: Source
    faces: list[int]
    amount: int
    aftermath: Aftermath | None  # none while the loss waits to be taken or projected

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        [thrown] = self.throws
        line = describe_throw(thrown, viewer)
        if not viewer.plays(thrown.character):
            return line
        with_numbers = viewer.may_see(Audience.SANITY, thrown.character)
        line.notes.append(source_in_words(self.source))
        if thrown.target == 100:
            line.notes.append(_("adapted"))
        if with_numbers:
            line.notes.append(self._loss_in_words())
        line.details = self.aftermath.in_words(with_numbers) if self.aftermath else []
        return line

    def moments_of_roll(self, entry: Entry, viewer: Viewer) -> Iterator[Moment]:
        yield from super().moments_of_roll(entry, viewer)
        if self.aftermath:
            yield from self.aftermath.moments(self.throws[0].character, viewer)

    def why(self, change: Change) -> str:
        return _("adapted to violence")

    def _loss_in_words(self) -> str:
        values = {"amount": self.amount, "loss": self.loss, "dice": as_sum(self.faces)}
        if self.faces:
            return _("loses %(amount)d (%(loss)s, rolled %(dice)s)") % values
        return _("loses %(amount)d (%(loss)s)") % values


class Projected(Stored):
    bond: str
    die: int
    worked: bool

    def __str__(self) -> str:
        if self.worked:
            return _("Projected %(die)d onto %(bond)s: WP and the Bond fall by as much") % dict(self)
        return _("Projecting %(die)d took the last WP and did not help") % dict(self)


class SanLost(Fact):
    KIND = "san-loss"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    projected: Projected | None
    aftermath: Aftermath
    answers: list[str] = []  # the entries that took it off by hand, if no test did

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        with_numbers = all(viewer.may_see(Audience.SANITY, subject) for subject in entry.names)
        line = Line(_("SAN loss"), names_for(entry, viewer), figure="?", tone="accent")
        if with_numbers:
            line.figure = f"−{self.aftermath.amount}" if self.aftermath.amount else "0"
        if self.projected:
            line.details.append(str(self.projected))
        line.details += self.aftermath.in_words(with_numbers)
        return line

    def moments(self, entry: Entry, viewer: Viewer) -> Iterator[Moment]:
        for character_id in entry.names:
            yield from self.aftermath.moments(character_id, viewer)

    def why(self, change: Change) -> str:
        if not (self.projected and self.projected.worked and self.projected.bond == change["name"]):
            return _("adapted to violence")
        if self.aftermath.adaptation_cost and self.aftermath.source == Source.VIOLENCE:
            return _("projected, and adapted to violence")
        return _("projected")


FACTS = (SanTested, SanLost)
