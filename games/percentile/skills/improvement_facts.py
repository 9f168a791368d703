"""The kinds of entry for the end of a game session."""

from collections import defaultdict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import Line
from campaigns.journal.moments import Moment, Stamp
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rules.percentile.skills import shown_name


class Gain(Stored):
    character: str
    key: str
    skill: str
    session: int  # the one in which its box was marked
    before: int
    die: int | None
    gain: int
    after: int

    def __str__(self) -> str:
        if self.die is None:
            words = _("%(skill)s %(before)s, +%(gain)s, now %(after)s")
        else:
            words = _("%(skill)s %(before)s, rolled %(die)s, +%(gain)s, now %(after)s")
        after = str(self.after)
        if self.before + self.gain > self.after:
            after = _("%(rating)s (the most)") % {"rating": after}
        return words % (dict(self) | {"skill": shown_name(self.key, self.skill), "after": after})


class Improvement(Fact):
    """The base of both kinds."""

    IS_RESULT = True
    EXPLAINS_CHANGES = True

    number: int
    gains: list[Gain]

    def session_number(self) -> int:
        return self.number

    def moments(self, entry: Entry, viewer: Viewer) -> list[Moment]:
        return [Moment(Stamp.IMPROVED, gain.character) for gain in self.gains if gain.after > gain.before]

    def _with_gains(self, what: str, entry: Entry, viewer: Viewer) -> Line:
        seen = [gain for gain in self.gains if viewer.plays(gain.character)]
        by_character = defaultdict(list)
        for gain in seen:
            by_character[gain.character].append(self._in_words(gain))
        line = Line(what, figure="▲", tone="accent")
        if viewer.is_gm or len(viewer.owned.intersection(entry.names)) > 1:
            line.rows = [Line("", entry.names[each], details=said) for each, said in by_character.items()]
        else:
            line.details = next(iter(by_character.values()), [])
        if count := sum(gain.session == self.number for gain in seen):
            marked = ngettext("%(count)s marked skill", "%(count)s marked skills", count)
            line.notes.append(marked % {"count": count})
        return line

    def _in_words(self, gain: Gain) -> str:
        if gain.session == self.number:
            return str(gain)
        return _("From session %(number)s: %(gain)s") % {"number": gain.session, "gain": gain}


class SessionEnded(Improvement):
    KIND = "improvement"

    waiting: list[str]  # the characters whose players roll real dice

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        line = self._with_gains(_("Session %(number)s ended") % {"number": self.number}, entry, viewer)
        if waiting := [entry.names[each] for each in self.waiting if viewer.plays(each)]:
            line.notes.append(_("own dice to roll: %(names)s") % {"names": ", ".join(waiting)})
        if not line.notes and viewer.seat:
            line.notes.append(_("no boxes were marked"))
        return line

    def undone_with(self, entry: Entry) -> list[Entry]:
        later = Entry.objects.filter(
            campaign=entry.campaign_id, seq__gt=entry.seq, kind=LateImprovement.KIND, undone=False
        )
        return list(later.order_by("-seq"))


class LateImprovement(Improvement):
    KIND = "late-improvement"

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Improvement for session %(number)s") % {"number": self.number}
        return self._with_gains(what, entry, viewer)


FACTS = (SessionEnded, LateImprovement)
