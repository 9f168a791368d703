"""Undo is a new entry that takes back another's changes, or says why it cannot and does nothing."""

from typing import cast

from django.apps import apps
from django.db import IntegrityError

from campaigns.journal.draft import Change, Draft, dependants, stored, stored_values
from campaigns.journal.kinds import KINDS, Line, kind, listed_changes
from campaigns.models import Entry, Row
from campaigns.viewer import Viewer
from rules.errors import Refused

_MOST_LISTED = 4


def why_not_undoable(entry: Entry, viewer: Viewer) -> str:
    """Empty if the viewer may undo it. A player's must also be their latest, which takes a query."""
    if entry.undone:
        return "That has already been undone."
    if entry.quiet or not KINDS[entry.kind].undoable:
        return "That cannot be undone."
    if entry.data.get("imported"):
        return "That happened before the campaign was imported, so it can no longer be undone."
    if entry.seq < viewer.campaign.session_first_seq:
        return "Its game session has ended, so it can no longer be undone."
    if not viewer.is_gm and (entry.seat_id != viewer.seat_id or entry.data.get("gm_undoes")):
        return f"Only the {viewer.campaign.gm_title} can undo that."
    return ""


def undo(draft: Draft, entry: Entry) -> None:
    viewer = draft.viewer
    steps = _steps(entry)
    for step in steps:
        if reason := why_not_undoable(step, viewer):
            raise Refused(reason)
    resting_on_it = KINDS[entry.kind].undone_with
    later = [each for step in steps for each in resting_on_it(step)] if resting_on_it else []
    if not viewer.is_gm and (later or not _is_latest_action(steps[0])):
        raise Refused(f"You can undo only your latest action. Ask the {viewer.campaign.gm_title}.")
    try:
        for each in [*later, *steps]:
            for change in reversed(each.changes):
                _take_back(draft, each, change)
            draft.set(each, undone=True)
        for settle in draft.campaign.played.after_undo:
            settle(draft)
    except IntegrityError as error:
        raise _changed_since("The sheet") from error
    draft.entry.names.update(entry.names)
    labelled = [change for change in entry.changes if change["label"]]
    draft.record(
        "undo", audience=entry.audience, of={"kind": entry.kind, "data": entry.data, "changes": labelled}
    )


def _steps(entry: Entry) -> list[Entry]:
    """An action that waited for choices has several entries, which stand or fall together. Newest first."""
    if "began" not in entry.data:
        return [entry]
    steps = Entry.objects.filter(campaign=entry.campaign_id, kind=entry.kind, data__began=entry.data["began"])
    return list(steps.order_by("-seq"))


def _is_latest_action(entry: Entry) -> bool:
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, seat=entry.seat_id)
    return not later.filter(quiet=False, undone=False).exclude(kind="undo").exists()


def _changed_since(label: str) -> Refused:
    return Refused(f"{label or 'Something that it touched'} has changed since, so nothing was undone.")


def _take_back(draft: Draft, entry: Entry, change: Change) -> None:
    model = cast(type[Row], apps.get_model(change["model"]))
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
        raise _changed_since(change["label"])
    field, before, after = change["field"], change["before"], change["after"]
    now = stored(getattr(row, field))
    if now != after:
        if field not in row.COUNTERS or None in (now, before, after):
            raise _changed_since(change["label"])
        before = now - (after - before)
    return draft.set(row, **{field: model._meta.get_field(field).to_python(before)})  # type: ignore[union-attr]


def _put_back(draft: Draft, model: type[Row], change: Change) -> None:
    fields = [field for field in model._meta.concrete_fields if field.attname in change["before"]]
    row = model(**{field.attname: field.to_python(change["before"][field.attname]) for field in fields})
    for field in fields:
        # The database checks references only at the commit, too late for a message.
        parent = getattr(row, field.attname) if field.is_relation else None
        if parent and not field.related_model._base_manager.filter(pk=parent).exists():  # type: ignore[union-attr]
            raise _changed_since(change["label"])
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
        raise _changed_since(change["label"])
    draft.remove(row)


@kind("undo", is_result=True, undoable=False)
def describe_undo(entry: Entry, viewer: Viewer) -> Line:
    of = entry.data["of"]
    line = KINDS[of["kind"]].describe(
        Entry(names=entry.names, seat_id=entry.seat_id, undone=True, **of), viewer
    )
    restored = listed_changes(entry, viewer)
    if (more := len(restored) - _MOST_LISTED) > 1:
        restored[_MOST_LISTED:] = [f"and {more} more"]
    return Line(line.what, line.who, "Undone", "↶", details=restored)
