"""What the journal keeps of the time between operations, and how it reads."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.changes import Change
from campaigns.journal.edits import Notice
from campaigns.journal.facts import Fact, Stored
from campaigns.journal.highlights import Highlight, Weight
from campaigns.journal.kinds import FollowUp, Line, names_for
from campaigns.models import Audience, Entry
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from games.percentile.home.words import WORDING
from games.percentile.lore.facts import Costly, Study
from games.percentile.skills.throws import Throw, describe_throw, throw_in_words
from rules.language import from_to
from rules.percentile.home import RESULTS, Clue, Pursuit

HOME = "HOME"  # any pursuit after an undone one is a re-roll


class HomeOpened(Notice):
    KIND = "home-opened"

    def sentence(self) -> str:
        return _("Home scenes are open")


class HomeClosed(Notice):
    KIND = "home-closed"

    def sentence(self) -> str:
        return _("Home scenes are over")


class AnotherAllowed(Fact):
    KIND = "home-another"

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(_("Another home scene is allowed"), names_for(entry, viewer))


class StoryTold(Fact):
    """A player's line about a home scene, written after the roll. It follows that scene's entry."""

    KIND = "home-story"

    who: str
    story: str

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        return Line(_("At home"), self.who, details=[_("“%(text)s”") % {"text": self.story}])


def story_told_after(scene: Entry) -> str:
    later = Entry.objects.filter(campaign=scene.campaign_id, seq__gt=scene.seq, undone=False)
    told = later.filter(kind=StoryTold.KIND, follows=scene.id).order_by("seq").last()
    return StoryTold.model_validate(told.data).story if told else ""


class Inquiry(Stored):
    """The secret test of an old case. It stays out of `throws`, which the table's recap counts."""

    throw: Throw
    clue: Clue

    def in_words(self, viewer: Viewer) -> str:
        match self.clue:
            case Clue.TRUE:
                words = _("In secret, %(test)s. Give a true clue")
            case Clue.NONE:
                words = _("In secret, %(test)s. There is no clue")
            case Clue.FALSE:
                words = _("In secret, %(test)s. Give a false clue")
        return words % {"test": throw_in_words(self.throw, viewer)}


class Pursued(Costly):
    KIND = "home-scene"

    pursuit: Pursuit
    story: str = ""  # the player's own line, which the whole table reads
    san_ceiling: int | None = None  # where it held a gain back
    inquiry: Inquiry | None = None
    study: Study | None = None
    again: bool = False

    def title(self) -> str:
        return _("At home: %(pursuit)s") % {"pursuit": WORDING[self.pursuit].name}

    def attempt(self) -> tuple[str, str]:
        return self.character, HOME

    def deciding(self) -> Throw | None:
        return self.throws[0] if self.pursuit in RESULTS else None

    def highlights(self, entry: Entry, viewer: Viewer) -> Iterator[Highlight]:
        yield from super().highlights(entry, viewer)
        story = story_told_after(entry) or self.story
        words = _("%(name)s: %(pursuit)s. “%(story)s”") if story else _("%(name)s: %(pursuit)s")
        told = {"name": self.who, "pursuit": WORDING[self.pursuit].name, "story": story}
        yield Highlight(Weight.OTHER, _("At home"), words % told)

    def occasion(self) -> str:
        return _("at home")

    def why(self, change: Change) -> str:
        return str(WORDING[self.pursuit].cause)

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        if deciding := self.deciding():
            line = describe_throw(deciding, viewer)
            line.notes.append(line.what)
            line.what = self.title()
        else:
            line = Line(self.title(), self.who)
            line.details += [throw_in_words(thrown, viewer) for thrown in self.throws]
        if self.inquiry and viewer.is_gm:
            line.details.append(self.inquiry.in_words(viewer))
            notes = path_to("panel-part", viewer.campaign.id, "private")
            line.follow_ups.append(FollowUp(_("Pass a note"), f"{notes}?character={self.character}", True))
        if viewer.plays(self.character):
            self._add_particulars(line, entry, viewer)
        if self.again:
            line.notes.append(_("re-roll"))
        if self.story:
            line.details.append(_("“%(text)s”") % {"text": self.story})
        elif viewer.plays(self.character) and not viewer.campaign.archived:
            telling = path_to("sheet-part", viewer.campaign.id, self.character, "home-story")
            line.follow_ups.append(FollowUp(_("What happened?"), f"{telling}?scene={entry.id}", True))
        return line

    def _add_particulars(self, line: Line, entry: Entry, viewer: Viewer) -> None:
        line.notes += self.dice_in_words(viewer)
        if self.study:
            line.details += [self.study.name, *self.study.finds()]
        line.details += self.changes_in_words(entry, viewer)
        if self.san_ceiling is not None and viewer.may_see(Audience.SANITY, self.character):
            line.details.append(_("Home brings SAN no higher than %(most)d") % {"most": self.san_ceiling})
        if self.inquiry and not viewer.is_gm:
            line.details.append(_("The Administrator will say what you find"))


class Recovery(Stored):
    character: str
    who: str
    hp: tuple[int, int]  # before and after
    wp: tuple[int, int]
    rest_dice: list[int]
    sleep_dice: list[int]

    def as_line(self) -> Line:
        line = Line("", self.who)
        for words, change, dice in (
            (_("%(change)s (CON × 5, rolled %(dice)s)"), from_to(_("HP"), *self.hp), self.rest_dice),
            (_("%(change)s (1D6 a night, rolled %(dice)s)"), from_to(_("WP"), *self.wp), self.sleep_dice),
        ):
            if dice:
                line.details.append(words % {"change": change, "dice": ", ".join(map(str, dice))})
        return line


class TimePassed(Fact):
    KIND = "time-passed"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    days: int
    recoveries: list[Recovery]

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = ngettext("%(count)d day passes", "%(count)d days pass", self.days) % {"count": self.days}
        return Line(what, rows=[each.as_line() for each in self.recoveries if viewer.plays(each.character)])


FACTS = (HomeOpened, HomeClosed, AnotherAllowed, Pursued, StoryTold, TimePassed)
