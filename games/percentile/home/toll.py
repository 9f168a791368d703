"""What the last operation cost an Operative: what changed since home scenes last closed."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.edits import Edit
from campaigns.journal.facts import KINDS
from campaigns.journal.undo import Undone
from campaigns.viewer import Viewer
from games.percentile.home.facts import HomeClosed, HomeOpened, Pursued, TimePassed
from rolls import secrecy
from rules.percentile.names import abbreviation
from sheets.models import Bond, Character, Disorder, Resource, Stat


class Visits:
    """Where in the journal home scenes last opened and closed. Finding out can take all of it."""

    def __init__(self, viewer: Viewer) -> None:
        self._standing = viewer.entries().filter(undone=False).values_list("seq", flat=True)

    @cached_property
    def opened(self) -> int:
        return self._standing.filter(kind=HomeOpened.KIND).first() or 0

    @cached_property
    def closed(self) -> int:
        return self._standing.filter(kind=HomeClosed.KIND).first() or 0


def toll_of(viewer: Viewer, character: Character, visits: Visits | None = None) -> list[str]:
    in_the_field, at_home = _changes_since_home(viewer, character, visits or Visits(viewer))
    field_shift, home_shift = _shifts(in_the_field), _shifts(at_home)
    toll = []

    def note(row: Resource | Bond | Stat, now: int) -> None:
        if shift := field_shift[row.id]:
            after = now - home_shift[row.id]
            toll.append(f"{abbreviation(row.name)} {after - shift} → {after}")

    resources = {resource.name: resource for resource in character.resources.all()}
    if san := resources.get("SAN"):
        note(san, san.current)
    for bond in character.bonds.all():
        note(bond, bond.score)
    touched = {change["id"] for change in changes_to(Disorder, in_the_field) if _afflicts(change)}
    for disorder in character.disorders.filter(id__in=touched):
        toll.append(_("Disorder: %(name)s") % {"name": disorder.shown_name})
    if hp := resources.get("HP"):
        note(hp, hp.current)
    for stat in character.stats.order_by("name"):
        note(stat, stat.value)
    return toll


def _afflicts(change: Change) -> bool:
    """A new disorder, or a cured one that came back."""
    if change["field"]:
        return change["field"] == "cured" and not change["after"]
    return change["after"] is not None


def _shifts(changes: list[Change]) -> Counter[str]:
    """How far each row's number moved in all, by the row's id."""
    shifts: Counter[str] = Counter()
    for model, field in ((Resource, "current"), (Bond, "score"), (Stat, "value")):
        for change in changes_to(model, changes, field):
            shifts[change["id"]] += change["after"] - change["before"]
    return shifts


def _changes_since_home(
    viewer: Viewer, character: Character, visits: Visits
) -> tuple[list[Change], list[Change]]:
    """Those of the operation, and those since the Operative began to recover, as far as the viewer knows."""
    in_the_field: list[Change] = []
    at_home: list[Change] = []
    recovering = False
    for seq, kind, changes in _entries_since(visits.closed, viewer, character):
        recovering = recovering or (seq > visits.opened and kind in (Pursued.KIND, TimePassed.KIND))
        (at_home if recovering else in_the_field).extend(
            change
            for change in changes
            if change["subject"] == character.id and viewer.may_see(change["audience"], character.id)
        )
    return in_the_field, at_home


def _entries_since(
    start: int, viewer: Viewer, character: Character
) -> Iterator[tuple[int, str, list[Change]]]:
    standing = viewer.entries().filter(undone=False).exclude(kind=Undone.KIND)
    own = standing.filter(subjects__subject=character.id).order_by("subjects__seq")
    rolls = [kind for kind, fact in KINDS.items() if issubclass(fact, secrecy.Roll)]
    first_roll = own.filter(kind__in=rolls).values_list("seq", flat=True).first()
    # The rest, such as a whole party's improvement, would be decoded again for each Operative.
    may_count = Q(kind__in=[Pursued.KIND, TimePassed.KIND])
    for model in (Resource, Bond, Stat, Disorder):
        may_count |= Q(changes__icontains=f'"{model.journal_name()}"')
    since = own.filter(may_count, seq__gt=start)
    for seq, kind, changes in since.values_list("seq", "kind", "changes"):
        # Stats that are typed in before play, and all that follows them, are no cost.
        unplayed = first_roll is None or seq < first_roll
        if not (unplayed and kind == Edit.KIND and changes_to(Stat, changes)):
            yield seq, kind, changes
