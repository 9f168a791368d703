"""Rolls that only the GM sees, in either game, and revealing them."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.facts import KINDS, Fact
from campaigns.journal.kinds import FollowUp, Line
from campaigns.journal.moments import Moment
from campaigns.journal.quoting import Quoted
from campaigns.journal.sequels import follow
from campaigns.models import Audience, Entry
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from rules.errors import Refused
from sheets.models import Character, Mark


def audience_of(draft: Draft, characters: Sequence[Character], secret: bool) -> Audience:
    """A player knows that they rolled in secret; of the GM's secret rolls and NPCs' nobody else knows."""
    if characters and all(character.is_npc for character in characters):
        return Audience.GM
    if secret:
        return Audience.GM if draft.viewer.is_gm else Audience.OWNER
    return Audience.PUBLIC


class Roll(Fact):
    """The base of kinds that `record_roll` writes: a secret one is never described to a player."""

    IS_RESULT = True

    reason: str = ""  # it stays the GM's, even once the roll is revealed

    def title(self) -> str:
        """All that a player reads of their own secret roll."""
        raise NotImplementedError

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        """For a viewer who may know how it went."""
        raise NotImplementedError

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        if not entry.secret:
            return self.describe_roll(entry, viewer)
        if not viewer.is_gm:
            outcome = _("For the %(gm)s’s eyes") % {"gm": viewer.campaign.gm_title}
            return Line(self.title(), ", ".join(entry.names.values()), outcome, "?")
        line = self.describe_roll(entry, viewer)
        if self.reason:
            line.details.append(self.reason)
        if entry.revealed:
            line.notes.append(_("since revealed"))
        else:
            line.notes.append(_("secret"))
            line.follow_ups.append(FollowUp(_("Reveal"), path_to("reveal", viewer.campaign.id, entry.id)))
        return line

    def moments_of_roll(self, entry: Entry, viewer: Viewer) -> Iterable[Moment]:
        """For a viewer who may know how it went."""
        return ()

    def moments(self, entry: Entry, viewer: Viewer) -> Iterable[Moment]:
        return self.moments_of_roll(entry, viewer) if viewer.is_gm or not entry.secret else ()


def kinds_of_roll() -> list[str]:
    return [kind for kind, fact in KINDS.items() if issubclass(fact, Roll)]


def record_roll(draft: Draft, roll: Roll, characters: Sequence[Character], secret: bool) -> None:
    audience = audience_of(draft, characters, secret)
    draft.entry.secret = audience != Audience.PUBLIC
    draft.record(roll, *characters, audience=audience)


class Revealed(Fact):
    KIND = "reveal"
    IS_RESULT = True

    of: Quoted

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        roll = self.of.within(entry)
        line = roll.fact.describe(roll, viewer)
        if roll.own_dice:
            line.notes.append(_("own dice"))
        line.notes.append(_("revealed"))
        line.follow_ups = []
        return line

    def moments(self, entry: Entry, viewer: Viewer) -> Iterable[Moment]:
        roll = self.of.within(entry)
        return roll.fact.moments(roll, viewer)


def reveal(draft: Draft, entry: Entry) -> None:
    """Tells the table in a new entry, and lets the players see the marks that the roll made."""
    if not entry.secret or entry.revealed or entry.undone:
        raise Refused(_("That is not a secret any more."))
    for mark in Mark.objects.filter(entry=entry):
        draft.set(mark, secret=False)
    draft.entry.names.update(entry.names)
    told = {name: value for name, value in entry.data.items() if name != "reason"}
    draft.set(entry, revealed=True)
    follow(draft, entry)
    quoted = Quoted(kind=entry.kind, data=told, own_dice=entry.own_dice)
    draft.record(Revealed(of=quoted), audience=Audience.PUBLIC)


FACTS = (Revealed,)
