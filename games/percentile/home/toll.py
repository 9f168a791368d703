"""What the last operation cost an Operative: what changed since home scenes last closed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.edits import Edit
from campaigns.journal.trails import standing_about, trail
from campaigns.models import Row
from campaigns.viewer import Viewer
from games.percentile.home.facts import HomeClosed, HomeOpened, Pursued, TimePassed
from rolls import secrecy
from rules.percentile.names import abbreviation
from sheets.models import Bond, Character, Disorder, Resource, Stat

_COUNTED: dict[type[Row], str] = {Resource: "current", Bond: "score", Stat: "value"}


@dataclass
class _Changes:
    """Those of the operation, and those since the Operative began to recover."""

    in_the_field: list[Change] = field(default_factory=list)
    at_home: list[Change] = field(default_factory=list)


def tolls_of(viewer: Viewer, characters: Sequence[Character]) -> dict[str, list[str]]:
    """By id, as far as the viewer knows."""
    changes = _changes_since_home(viewer, [each.id for each in characters])
    prefetch_related_objects(characters, "resources", "bonds", "disorders", "stats")
    return {each.id: _toll(each, changes[each.id]) for each in characters}


def _toll(character: Character, changes: _Changes) -> list[str]:
    in_the_field, at_home = changes.in_the_field, changes.at_home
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
    for disorder in character.disorders.all():
        if disorder.id in touched:
            toll.append(_("Disorder: %(name)s") % {"name": disorder.shown_name})
    if hp := resources.get("HP"):
        note(hp, hp.current)
    for stat in sorted(character.stats.all(), key=lambda each: each.name):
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
    for model, counter in _COUNTED.items():
        for change in changes_to(model, changes, counter):
            shifts[change["id"]] += change["after"] - change["before"]
    return shifts


def _changes_since_home(viewer: Viewer, ids: list[str]) -> dict[str, _Changes]:
    standing = viewer.entries().filter(undone=False).values_list("seq", flat=True)
    opened, closed = (standing.filter(kind=each.KIND).first() or 0 for each in (HomeOpened, HomeClosed))
    rests = standing_about(*ids).filter(
        viewer.visible, kind__in=[Pursued.KIND, TimePassed.KIND], place__gt=max(opened, closed)
    )
    first_rest = dict(rests.reverse().values_list("subject", "place"))
    first_roll = cache(partial(_first_roll, viewer))
    found = {each: _Changes() for each in ids}
    since = trail(ids, *_COUNTED, Disorder).filter(viewer.visible, place__gt=closed)
    for subject, place, kind, own in since.values_list("subject", "place", "kind", "own"):
        # Stats that are typed in before play, and all that follows them, are no cost.
        if kind == Edit.KIND and changes_to(Stat, own) and place < first_roll(subject):
            continue
        is_recovering = place >= first_rest.get(subject, inf)
        changes = found[subject].at_home if is_recovering else found[subject].in_the_field
        changes += [change for change in own if viewer.may_see(change["audience"], subject)]
    return found


def _first_roll(viewer: Viewer, character_id: str) -> float:
    """Its place in the journal."""
    rolled = standing_about(character_id).filter(viewer.visible, kind__in=secrecy.kinds_of_roll())
    return rolled.values_list("place", flat=True).first() or inf
