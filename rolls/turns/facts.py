"""What the journal keeps of the order of turns."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.changes import changes_to
from campaigns.journal.edits import Notice
from campaigns.journal.highlights import Highlight, Weight
from campaigns.journal.kinds import Line
from campaigns.journal.reversal import standing_after
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rolls.models import Fight


class FightStarted(Notice):
    KIND = "fight-started"

    name: str

    def sentence(self) -> str:
        return _("%(name)s begins") % {"name": self.name} if self.name else _("Turns begin")

    def undone_with(self, entry: Entry) -> list[Entry]:
        """Passing the turn has no Undo of its own, so it must not stand in the way of this one."""
        begun = {change["id"] for change in entry.changes if change["row"] in ("fight", "fighter")}
        moved = standing_after(entry).filter(kind=TurnMoved.KIND)
        return [each for each in moved if any(change["id"] in begun for change in each.changes)]


class FightEnded(Notice):
    KIND = "fight-ended"

    name: str

    def sentence(self) -> str:
        return _("No more turns")

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        """The name may give away what the GM has prepared."""
        if viewer.is_gm and self.name:
            return Line(_("%(name)s is over") % {"name": self.name})
        return Line(self.sentence())

    def highlights(self, entry: Entry, viewer: Viewer) -> Iterator[Highlight]:
        for ended in changes_to(Fight, entry.changes, ""):
            rounds = ended["before"]["round"]
            if viewer.is_gm and self.name:
                words = ngettext("%(name)s, %(count)d round", "%(name)s, %(count)d rounds", rounds)
            else:
                words = ngettext("%(count)d round", "%(count)d rounds", rounds)
            yield Highlight(Weight.FIGHT, _("Fight"), words % {"name": self.name, "count": rounds})


class RoundBegan(Notice):
    KIND = "round"
    UNDOABLE = False
    SKIPS_RESULT_CARD = True

    round: int

    def sentence(self) -> str:
        return _("Round %(number)d") % {"number": self.round}

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(self.sentence(), tone="round")


class TurnMoved(Notice):
    """Always quiet: Back takes the place of undo."""

    KIND = "turn"

    def sentence(self) -> str:
        return _("The turns changed")


def unfinished_fight(entries: Sequence[Entry], viewer: Viewer) -> Iterator[Highlight]:
    """What the recap says of a fight that these entries, a game session's, leave running."""
    last = next((each for each in reversed(entries) if each.kind in (RoundBegan.KIND, FightEnded.KIND)), None)
    if last is None or last.kind == FightEnded.KIND:
        return
    # A round stays in the journal even if the start of its fight is undone.
    earlier = viewer.campaign.entries.filter(kind=FightStarted.KIND, seq__lt=last.seq)
    start = earlier.order_by("-seq").first()
    if start is None or start.undone:
        return
    names = {"name": start.data["name"], "number": last.data["round"]}
    if viewer.is_gm and names["name"]:
        words = _("%(name)s, not over by round %(number)d")
    else:
        words = _("Not over by round %(number)d")
    yield Highlight(Weight.FIGHT, _("Fight"), words % names)


FACTS = (FightStarted, FightEnded, RoundBegan, TurnMoved)
