"""Undo is a new entry that takes back another's changes, or says why it cannot and does nothing."""

from django.db import IntegrityError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.changes import Change, label_of, row_models, stored, stored_values
from campaigns.journal.draft import Draft, dependants
from campaigns.journal.facts import KINDS, Fact
from campaigns.journal.kinds import Line, listed_changes
from campaigns.journal.quoting import Quoted
from campaigns.models import Entry, Row
from campaigns.viewer import Viewer
from rules.errors import Refused

_MOST_LISTED = 4


class Undone(Fact):
    KIND = "undo"
    IS_RESULT = True
    UNDOABLE = False

    of: Quoted

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        taken_back = self.of.within(entry)
        taken_back.undone = True
        line = taken_back.fact.describe(taken_back, viewer)
        restored = listed_changes(entry, viewer)
        if (more := len(restored) - _MOST_LISTED) > 1:
            restored[_MOST_LISTED:] = [
                ngettext("and %(count)d more", "and %(count)d more", more) % {"count": more}
            ]
        return Line(line.what, line.who, _("Undone"), "↶", details=restored)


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


def undo(draft: Draft, entry: Entry) -> None:
    viewer = draft.viewer
    steps = _steps(entry)
    for step in steps:
        if reason := why_not_undoable(step, viewer):
            raise Refused(reason)
    later = [each for step in steps for each in step.fact.undone_with(step)]
    if not viewer.is_gm and (later or not _is_latest_action(steps[0])):
        raise Refused(
            _("You can undo only your latest action. Ask the %(gm)s.") % {"gm": viewer.campaign.gm_title}
        )
    try:
        for each in [*later, *steps]:
            for change in reversed(each.changes):
                _take_back(draft, each, change)
            draft.set(each, undone=True)
        for settle in draft.campaign.played.after_undo:
            settle(draft)
    except IntegrityError as error:
        raise Refused(_("The sheet has changed since, so nothing was undone.")) from error
    draft.entry.names.update(entry.names)
    quoted = Quoted(
        kind=entry.kind,
        data=entry.data,
        changes=[change for change in entry.changes if label_of(change)],
        secret=entry.secret,
        revealed=entry.revealed,
    )
    draft.record(Undone(of=quoted), audience=entry.audience)


def _steps(entry: Entry) -> list[Entry]:
    """An action that waited for choices has several entries, which stand or fall together. Newest first."""
    if not entry.began:
        return [entry]
    steps = Entry.objects.filter(campaign=entry.campaign_id, kind=entry.kind, began=entry.began)
    return list(steps.order_by("-seq"))


def _is_latest_action(entry: Entry) -> bool:
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, seat=entry.seat_id)
    return not later.filter(quiet=False, undone=False).exclude(kind="undo").exists()


def _changed_since(change: Change) -> Refused:
    if label := label_of(change):
        return Refused(_("%(label)s has changed since, so nothing was undone.") % {"label": label})
    return Refused(_("Something that it touched has changed since, so nothing was undone."))


def _take_back(draft: Draft, entry: Entry, change: Change) -> None:
    model = row_models()[change["row"]]
    if not change["field"] and change["after"] is None:
        return _put_back(draft, model, change)
    row = (
        draft.campaign
        if change["id"] == draft.campaign.id
        else model._base_manager.filter(id=change["id"]).first()
    )
    if not change["field"]:
        return _take_out(draft, entry, row, change) if row else None
    if row is None:
        raise _changed_since(change)
    field, before, after = model.journal_fields()[change["field"]], change["before"], change["after"]
    now = stored(getattr(row, field.attname))
    if now != after:
        if field.attname not in row.COUNTERS or None in (now, before, after):
            raise _changed_since(change)
        before = now - (after - before)
    return draft.set(row, **{field.attname: field.to_python(before)})


def _put_back(draft: Draft, model: type[Row], change: Change) -> None:
    fields = {model.journal_fields()[name]: value for name, value in change["before"].items()}
    row = model(**{field.attname: field.to_python(value) for field, value in fields.items()})
    for field in fields:
        # The database checks references only at the commit, too late for a message.
        parent = getattr(row, field.attname) if field.is_relation else None
        if parent and not field.related_model._base_manager.filter(pk=parent).exists():  # type: ignore[union-attr]
            raise _changed_since(change)
    draft.add(row)


def _take_out(draft: Draft, entry: Entry, row: Row, change: Change) -> None:
    if change.get("whole"):
        later = Entry.objects.filter(subjects__subject=row.id, subjects__seq__gt=entry.seq, undone=False)
        used_since = later.exclude(kind="undo").exists()
    else:
        # Only what the viewer may see counts, or the refusal would give a secret mark away.
        in_use = any(draft.viewer.may_see(part.seen_by(), part.subject_id) for part in dependants(row))
        used_since = in_use or not change["after"].items() <= stored_values(row).items()
    if used_since:
        raise _changed_since(change)
    draft.remove(row)


FACTS = (Undone,)
