"""Taking an entry's changes back, one by one, unless something done since stands in the way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db import IntegrityError
from django.db.models import Field, QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, label_of, row_models, stored, stored_values
from campaigns.journal.draft import Draft, dependants
from campaigns.models import Entry, Row
from campaigns.viewer import Viewer
from rules.errors import Refused


class _Obstructed(Exception):
    def __init__(self, by: Entry | None = None) -> None:
        self.by = by


def standing_after(entry: Entry) -> QuerySet[Entry]:
    """Newest first."""
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, undone=False)
    return later.exclude(kind="undo").order_by("-seq")


def in_a_few_words(entry: Entry, viewer: Viewer) -> str:
    line = entry.fact.describe(entry, viewer)
    return " · ".join(filter(None, [line.who, line.what]))


def take_back(draft: Draft, entries: Sequence[Entry]) -> None:
    """The entries come newest first."""
    standing = list(standing_after(entries[-1]))
    for entry in entries:
        _take_one_back(draft, entry, _Later([each for each in standing if each.seq > entry.seq]))
        standing = [each for each in standing if each != entry]


def _take_one_back(draft: Draft, entry: Entry, later: "_Later") -> None:
    for are_whole, run in groupby(reversed(entry.changes), lambda change: change.get("whole", False)):
        if are_whole:
            _take_out_whole(draft, list(run), later)
        else:
            _reverse_each(draft, run, later)
    draft.set(entry, undone=True)


def _reverse_each(draft: Draft, changes: Iterable[Change], later: "_Later") -> None:
    for change in changes:
        try:
            _reverse(draft, change, later)
        except _Obstructed as obstructed:
            raise _refusal(draft.viewer, change, obstructed.by or later.last_to_touch(change)) from None
        except IntegrityError as error:
            raise _refusal(draft.viewer, change, later.last_to_touch(change)) from error


def _take_out_whole(draft: Draft, changes: list[Change], later: "_Later") -> None:
    """New characters go together, since an import may have brought thousands."""
    characters = row_models()[changes[0]["row"]]._base_manager.in_bulk([change["id"] for change in changes])
    last_uses = {subject: each for each in reversed(later.entries) for subject in each.names}
    remaining = [change for change in changes if change["id"] in characters]
    for change in remaining:
        if use := last_uses.get(change["id"]):
            raise _refusal(draft.viewer, change, use)
    draft.remove_whole([characters[change["id"]] for change in remaining])


@dataclass
class _Later:
    """What has been done since an entry, and still stands."""

    entries: list[Entry]

    def changes_to(self, ids: Iterable[str]) -> Iterator[tuple[Entry, Change]]:
        ids = set(ids)
        return ((each, change) for each in self.entries for change in each.changes if change["id"] in ids)

    def last_to_touch(self, change: Change) -> Entry | None:
        """The same field if any did, or else the same row."""
        touches = list(self.changes_to([change["id"]]))
        same_field = [each for each, other in touches if other["field"] in ("", change["field"])]
        return next(iter(same_field or [each for each, other in touches]), None)


def _refusal(viewer: Viewer, change: Change, obstacle: Entry | None) -> Refused:
    if label := label_of(change):
        cause = _("%(label)s has changed since, so nothing was undone.") % {"label": label}
    else:
        cause = _("Something that it touched has changed since, so nothing was undone.")
    if obstacle is None or obstacle.quiet or not obstacle.fact.UNDOABLE or not viewer.may_see_entry(obstacle):
        return Refused(cause)
    names = {"what": in_a_few_words(obstacle, viewer), "gm": viewer.campaign.gm_title}
    advice = _("Undo “%(what)s” first.") if viewer.is_gm else _("The %(gm)s must undo “%(what)s” first.")
    return Refused(f"{cause} {advice % names}")


def _reverse(draft: Draft, change: Change, later: _Later) -> None:
    model = row_models()[change["row"]]
    if not change["field"] and change["after"] is None:
        return _put_back(draft, model, change, later)
    row = (
        draft.campaign
        if change["id"] == draft.campaign.id
        else model._base_manager.filter(id=change["id"]).first()
    )
    if not change["field"]:
        return _take_out(draft, row, change, later) if row else None
    if row is None:
        raise _Obstructed
    field, before, after = model.journal_fields()[change["field"]], change["before"], change["after"]
    now = stored(getattr(row, field.attname))
    if field.attname in row.COUNTERS and None not in (now, before, after):
        before = _counted_back(row, field.attname, change, later)
    elif now != after:
        raise _Obstructed
    elif field.is_relation:
        _require_parent(field, before, later)
    excess = _excess(row)
    draft.set(row, **{field.attname: field.to_python(before)})
    if _excess(row) > excess and later.last_to_touch(change):
        raise _Obstructed
    return None


def _excess(row: Row) -> int:
    """How far its counters stand above their ceilings."""
    pairs = [(getattr(row, name), row.ceiling(name)) for name in row.COUNTERS]
    return sum(max(0, value - ceiling) for value, ceiling in pairs if None not in (value, ceiling))


def _counted_back(row: Row, attname: str, change: Change, later: _Later) -> int:
    """Later changes stand, unless one ran into a limit: it would have ended there with or without this."""
    ceiling = row.ceiling(attname)
    since = [pair for pair in later.changes_to([row.id]) if pair[1]["field"] == change["field"]]
    for entry, other in since:
        if other["after"] in (0, ceiling):
            raise _Obstructed(entry)
    value = getattr(row, attname) - (change["after"] - change["before"])
    if value < 0 or (value != change["before"] and ceiling is not None and value > ceiling):
        raise _Obstructed
    return value


def _require_parent(field: Field, parent_id: object, later: _Later) -> None:
    """The database checks references only at the commit, too late for a message."""
    if parent_id:
        parent = field.related_model._base_manager.filter(pk=parent_id).first()  # type: ignore[union-attr]
        if parent is None or (isinstance(parent, Row) and parent.is_gone):
            raise _Obstructed(next((each for each, _change in later.changes_to([str(parent_id)])), None))


def _put_back(draft: Draft, model: type[Row], change: Change, later: _Later) -> None:
    fields = {model.journal_fields()[name]: value for name, value in change["before"].items()}
    row = model(**{field.attname: field.to_python(value) for field, value in fields.items()})
    for field in fields:
        if field.is_relation:
            _require_parent(field, getattr(row, field.attname), later)
    draft.add(row)


def _take_out(draft: Draft, row: Row, change: Change, later: _Later) -> None:
    # Only what the viewer may see counts, or the refusal would give a secret mark away.
    parts = [part.id for part in dependants(row) if draft.viewer.may_see(part.seen_by(), part.subject_id)]
    if parts or not change["after"].items() <= stored_values(row).items():
        raise _Obstructed(next((each for each, _change in later.changes_to(parts)), None))
    draft.remove(row)
