"""A character's resources as the cards at the top of a sheet and on the panel."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from django.http import Http404
from django.template.loader import render_to_string

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.item import Item
from campaigns.journal.kinds import visible_changes
from campaigns.viewer import Viewer
from sheets.access import played_character
from sheets.models import Character, Resource


@dataclass
class Vital:
    """`current` is None where the viewer may not see it."""

    id: str
    name: str
    current: int | None
    maximum: int
    remark: str = ""
    conditions: Sequence[str] = ()
    alarming: bool = False
    tick: int | None = None  # a threshold to mark on its meter
    hit_path: str = ""  # where a loss goes that armor may lessen


def vitals_of(viewer: Viewer, character: Character) -> list[Vital]:
    return [
        Vital(
            resource.id,
            resource.name,
            resource.current,
            resource.maximum,
            alarming=resource.current * 4 <= resource.maximum,
        )
        if viewer.may_see(resource.audience, character.id)
        else Vital(resource.id, resource.name, None, resource.maximum)
        for resource in character.resources.all()
    ]


def changes_a_limit(change: Change) -> bool:
    """A resource came or went, or anything about it but its count has changed."""
    return change["row"] == Resource.journal_name() and change["field"] != Resource.journal_field("current")


def recounted(item: Item, vitals: Callable[[Character], list[Vital]], only_of: str = "") -> Iterator[str]:
    """Each vital whose count an entry changed, to take the place of the one shown."""
    viewer = item.viewer
    for change in changes_to(Resource, visible_changes(item.entry, viewer), "current"):
        if only_of not in ("", change["subject"]):
            continue
        try:
            character = played_character(viewer, change["subject"])
        except Http404:  # deleted since, and this page is catching up
            continue
        context = {"viewer": viewer, "campaign": viewer.campaign, "character": character}
        for vital in vitals(character):
            if vital.id == change["id"]:
                yield render_to_string("sheet/vitals.html#vital", context | {"vital": vital})
