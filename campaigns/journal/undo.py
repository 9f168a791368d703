"""Undo is a new entry that takes back another's changes, or says why it cannot and does nothing."""

from copy import copy

from django.db import IntegrityError
from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.changes import label_of
from campaigns.journal.confirming import NeedsConfirming
from campaigns.journal.draft import Draft
from campaigns.journal.facts import KINDS, Fact, Stored
from campaigns.journal.kinds import Line, listed_changes
from campaigns.journal.quoting import Quoted
from campaigns.journal.reversal import in_a_few_words, standing_after, take_back
from campaigns.journal.sequels import resting_on
from campaigns.models import Audience, Entry
from campaigns.models.row import reach
from campaigns.viewer import Viewer
from rules.errors import Refused

_MOST_LISTED = 4


def _quoted(entry: Entry) -> Quoted:
    return Quoted(
        kind=entry.kind,
        data=entry.data,
        changes=[change for change in entry.changes if label_of(change)],
        secret=entry.secret,
        revealed=entry.revealed,
    )


class Seen(Stored):
    """An undone entry, with who had seen it."""

    quoted: Quoted
    audience: Audience
    names: dict[str, str]
    seat: str

    @classmethod
    def of(cls, entry: Entry) -> "Seen":
        return cls(
            quoted=_quoted(entry), audience=Audience(entry.audience), names=entry.names, seat=entry.seat_id
        )

    def as_entry(self, campaign_id: str) -> Entry:
        entry = self.quoted.within(Entry(names=self.names, seat_id=self.seat, campaign_id=campaign_id))
        entry.audience = self.audience
        return entry


class Undone(Fact):
    KIND = "undo"
    IS_RESULT = True
    UNDOABLE = False

    of: Quoted
    # Where what went with it was known to others, each viewer reads the first of these that they saw.
    readings: list[Seen] = []
    corrected: bool = False  # its real dice were mistyped, and the next entry has the right ones

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        known = [self.of.within(entry)]
        if self.readings:
            known = list(
                filter(viewer.may_see_entry, (each.as_entry(entry.campaign_id) for each in self.readings))
            )
        if not known:
            return Line(_("Undone"), figure="↶")
        taken_back = known[0]
        taken_back.undone = True
        line = taken_back.fact.describe(taken_back, viewer)
        named = copy(entry)
        named.names = entry.names | {key: name for each in known for key, name in each.names.items() if name}
        restored = listed_changes(named, viewer)
        if (more := len(restored) - _MOST_LISTED) > 1:
            restored[_MOST_LISTED:] = [
                ngettext("and %(count)d more", "and %(count)d more", more) % {"count": more}
            ]
        return Line(
            line.what, line.who, _("Dice corrected") if self.corrected else _("Undone"), "↶", details=restored
        )


def why_not_undoable(entry: Entry, viewer: Viewer) -> str:
    """Empty if the viewer may undo it. A player's must also be their latest, which takes a query."""
    if entry.undone:
        return _("That has already been undone.")
    if entry.quiet or not KINDS[entry.kind].UNDOABLE:
        return _("That cannot be undone.")
    if entry.imported:
        return _("That happened before the campaign was imported, so it can no longer be undone.")
    if entry.seq < viewer.campaign.session_first_seq:
        return _("Its game session has ended, so it can no longer be undone.")
    if not viewer.is_gm and (entry.seat_id != viewer.seat_id or entry.gm_undoes):
        return _("Only the %(gm)s can undo that.") % {"gm": viewer.campaign.gm_title}
    return ""


def undo(draft: Draft, entry: Entry, with_answers: bool = False) -> None:
    viewer = draft.viewer
    steps = _steps(entry)
    for step in entry, *steps:
        if reason := why_not_undoable(step, viewer):
            raise Refused(reason)
    answers = _answers(entry) if entry.fact.TAKES_ANSWERS else []
    taken = _with_all_that_rests_on([entry, *answers])
    gm = {"gm": viewer.campaign.gm_title}
    if not viewer.is_gm and not is_latest_action(steps[0]):
        raise Refused(_("You can undo only your latest action. Ask the %(gm)s.") % gm)
    if not viewer.is_gm and len(taken) > len(steps):
        raise Refused(_("Something already rests on that. Ask the %(gm)s.") % gm)
    if not with_answers and (told := [in_a_few_words(each, viewer) for each in answers if not each.quiet]):
        raise NeedsConfirming(_("Undo its answers too?"), told, _("Undo with its answers"))
    take_all_back(draft, entry, taken)


def take_all_back(draft: Draft, entry: Entry, taken: list[Entry], corrected: bool = False) -> None:
    """Whoever saw any of `taken` is told, or their page would go on showing it."""
    take_back(draft, taken)
    try:
        for settle in draft.campaign.played.after_undo:
            settle(draft)
    except IntegrityError as error:
        raise Refused(_("The sheet has changed since, so nothing was undone.")) from error
    others = [Seen.of(each) for each in taken if _has_other_readers(each, entry)]
    for each in taken:
        for subject in each.names:
            draft.entry.names.setdefault(subject, "")
    if others:
        fact = Undone(of=_quoted(entry), readings=[Seen.of(entry), *others])
    else:
        draft.entry.names.update(entry.names)
        fact = Undone(of=_quoted(entry), corrected=corrected)
    draft.record(fact, audience=max((each.audience for each in taken), key=reach))


def _has_other_readers(other: Entry, entry: Entry) -> bool:
    """They will get the undo, and must not read `entry` in it."""
    if entry.audience == Audience.PUBLIC:
        return False
    return reach(other.audience) > reach(entry.audience) or not other.names.keys() <= entry.names.keys()


def _answers(entry: Entry) -> list[Entry]:
    """A change to the campaign's own rules may reach a call too, but is no answer, and must not go as one."""
    added = {change["id"] for change in entry.changes if not change["field"] and change["after"]}
    touched = {each: {change["id"] for change in each.changes} for each in standing_after(entry)}
    return [each for each, ids in touched.items() if ids & added and entry.campaign_id not in ids]


def _with_all_that_rests_on(entries: list[Entry]) -> list[Entry]:
    """Newest first."""
    steps = [step for entry in entries for step in _steps(entry)]
    resting = [each for step in steps for each in resting_on(step)]
    return sorted({*steps, *resting, *_later_steps(resting)}, key=lambda each: -each.seq)


def _later_steps(entries: list[Entry]) -> list[Entry]:
    """Where these carried on some other action, which then goes back to waiting as it did before them."""
    later = [step for entry in entries for step in _steps(entry) if step.seq > entry.seq]
    resting = [each for step in later for each in resting_on(step)]
    return [*later, *resting, *_later_steps(resting)] if later else []


def _steps(entry: Entry) -> list[Entry]:
    """An action that waited for choices has several entries, which stand or fall together. Newest first.

    Those from before this game session, or an import, stay: the action goes back to waiting as it did then.
    """
    if not entry.began:
        return [entry]
    steps = Entry.objects.filter(campaign=entry.campaign_id, kind=entry.kind, began=entry.began)
    steps = steps.filter(seq__gte=F("campaign__session_first_seq"), imported=False)
    steps = steps.filter(undone=False)  # one whose dice were corrected has been taken back already
    return list(steps.order_by("-seq"))


def is_latest_action(entry: Entry) -> bool:
    return not standing_after(entry).filter(seat=entry.seat_id, quiet=False).exists()


FACTS = (Undone,)
