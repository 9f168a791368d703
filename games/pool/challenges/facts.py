"""The kinds of entry that challenges make."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.journal.changes import changes_to
from campaigns.journal.facts import Fact
from campaigns.journal.kinds import Line, grouped, listed_changes, names_for, party_changes
from campaigns.journal.moments import Moment, Stamp
from campaigns.journal.sequels import sequels
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.pool.challenges.throws import Throw, Triggered, in_words
from rolls.models import Proposal
from rolls.secrecy import Roll
from rules.errors import Refused


class ChallengeRolled(Roll):
    """The roll, or a later step of it: each holds the challenge as it then stood."""

    KIND = "challenge"
    EXPLAINS_CHANGES = True

    skill: str
    throws: list[Throw]
    again: bool = False

    def title(self) -> str:
        return self.skill

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        line = grouped(self.skill, [throw.line(self.skill) for throw in self.throws])
        if self.again:
            line.notes.append(_("re-roll"))
        line.details += listed_changes(entry, viewer)
        return line

    def moments_of_roll(self, entry: Entry, viewer: Viewer) -> Iterator[Moment]:
        for throw in self.throws:
            if throw.criticals:
                yield Moment(Stamp.CRITICAL, throw.character, who=throw.who)
            if throw.fumbles:
                yield Moment(Stamp.FUMBLE, throw.character, who=throw.who)

    def aim(self) -> int | None:
        return len(self.throws[0].dice) if self.throws else None

    def attempt(self) -> tuple[str, str] | None:
        return (self.throws[0].character, self.skill) if self.throws else None

    def undone_with(self, entry: Entry) -> list[Entry]:
        """Effects that a player has been told of must be taken back where that player can see it."""
        later = sequels(entry)
        if any(isinstance(each.fact, SecretEffects) and each.fact.effects for each in later):
            raise Refused(_("Its effects have been applied. Undo those first."))
        return later


class SecretEffects(Fact):
    KIND = "secret-effects"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    skill: str
    effects: list[Triggered]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Effects of %(skill)s") if self.effects else _("No effects of %(skill)s")
        details = [*in_words(self.effects), *listed_changes(entry, viewer)]
        return Line(what % {"skill": self.skill}, names_for(entry, viewer), details=details)


class Proposed(Fact):
    KIND = "proposal"
    SKIPS_RESULT_CARD = True

    skill: str

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(_("Proposed %(skill)s") % {"skill": self.skill}, names_for(entry, viewer), figure="?")

    def undone_with(self, entry: Entry) -> list[Entry]:
        made = [change["id"] for change in changes_to(Proposal, entry.changes) if change["after"]]
        if not Proposal.objects.filter(id__in=made).exists():
            raise Refused(_("That proposal has been answered or withdrawn since. Undo that first."))
        return []


class ProposalDropped(Fact):
    KIND = "proposal-dropped"
    IS_RESULT = True

    skill: str
    declined: bool  # by the Conductor

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Proposal declined: %(skill)s") if self.declined else _("Proposal withdrawn: %(skill)s")
        return Line(what % {"skill": self.skill}, names_for(entry, viewer), figure="?")


class SessionEnded(Fact):
    KIND = "refill"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    number: int

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Session %(number)d ended") % {"number": self.number}
        return Line(what, figure="▲", tone="accent", details=party_changes(entry, viewer))


FACTS = (ChallengeRolled, SecretEffects, Proposed, ProposalDropped, SessionEnded)
