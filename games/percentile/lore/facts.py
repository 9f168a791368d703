"""What the journal keeps of tomes and rituals. What a player may read holds only the names given out."""

from collections.abc import Iterator
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.edits import Edit, Notice
from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import Line, listed_changes, names_for
from campaigns.journal.moments import Moment
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.sanity.facts import Aftermath
from games.percentile.skills.throws import Tested, Throw, describe_throw, throw_in_words
from rules.text import as_sum
from sheets.models import LoreKind


class Amount(Stored):
    """Dice that said how much."""

    dice: str
    faces: list[int]
    of_san: bool = False


class Costly(Tested):
    """The base of kinds in which one Operative gains and pays in several ways. Its changes say how much."""

    EXPLAINS_CHANGES = True

    character: str
    who: str
    amounts: list[Amount] = []
    aftermath: Aftermath | None = None  # of a loss of SAN

    def deciding(self) -> Throw | None:
        """The throw that says how it went as a whole, if one does."""
        return None

    def moments_of_roll(self, entry: Entry, viewer: Viewer) -> Iterator[Moment]:
        if thrown := self.deciding():
            yield from Tested(throws=[thrown]).moments_of_roll(entry, viewer)
        if self.aftermath:
            yield from self.aftermath.moments(self.character, viewer)

    def changes_in_words(self, entry: Entry, viewer: Viewer) -> list[str]:
        knows_san = viewer.may_see(Audience.SANITY, self.character)
        relapses = self.aftermath.relapses if self.aftermath else []
        return listed_changes(entry, viewer) + [each.in_words(knows_san) for each in relapses]

    def dice_in_words(self, viewer: Viewer) -> list[str]:
        knows_san = viewer.may_see(Audience.SANITY, self.character)
        words = _("%(dice)s rolled %(faces)s")
        return [
            words % {"dice": each.dice, "faces": as_sum(each.faces)}
            for each in self.amounts
            if knows_san or not each.of_san
        ]


class Study(Stored):
    name: str
    rituals: list[str] = []  # found in a tome

    def finds(self) -> list[str]:
        return [_("It holds a ritual: %(name)s") % {"name": name} for name in self.rituals]


class Studied(Costly):
    KIND = "lore-studied"

    kind: LoreKind
    study: Study

    def title(self) -> str:
        words = _("Finished %(name)s") if self.kind == LoreKind.TOME else _("Learned %(name)s")
        return words % {"name": self.study.name}

    def attempt(self) -> tuple[str, str]:
        return self.character, f"STUDY:{self.study.name}"

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        tests = [throw_in_words(thrown, viewer) for thrown in self.throws]
        details = [*tests, *self.changes_in_words(entry, viewer), *self.study.finds()]
        return Line(self.title(), self.who, notes=self.dice_in_words(viewer), details=details)


class RitualUsed(Costly):
    """Its first throw says whether it worked; a second is the SAN test that it called for."""

    KIND = "ritual-used"

    words: str = ""  # the part of its cost that is no number

    def deciding(self) -> Throw:
        return self.throws[0]

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        line = describe_throw(self.throws[0], viewer)
        if not viewer.plays(self.character):
            return line
        line.notes += self.dice_in_words(viewer)
        line.details += [throw_in_words(thrown, viewer) for thrown in self.throws[1:]]
        line.details += [*self.changes_in_words(entry, viewer), *filter(None, [self.words])]
        return line


class LoreWritten(Notice):
    KIND = "lore-written"

    name: str
    how: Literal["written", "changed", "deleted"]

    def sentence(self) -> str:
        match self.how:
            case "written":
                words = _("Written: %(name)s")
            case "changed":
                words = _("Changed: %(name)s")
            case "deleted":
                words = _("Deleted: %(name)s")
        return words % {"name": self.name}


class LoreHanded(Fact):
    KIND = "lore-handed"
    IS_RESULT = True

    name: str

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(_("Handed over: %(name)s") % {"name": self.name}, names_for(entry, viewer))


class LoreTakenBack(Edit):
    KIND = "lore-taken-back"

    name: str

    def heading(self) -> str:
        return _("No longer held: %(name)s") % {"name": self.name}


FACTS = (Studied, RitualUsed, LoreWritten, LoreHanded, LoreTakenBack)
