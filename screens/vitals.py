"""A character's resources as the cards at the top of a sheet and on the panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.item import Item
from campaigns.journal.kinds import visible_changes
from campaigns.prepared import prepared
from campaigns.viewer import Viewer
from screens.screen import Screen
from sheets.access import played_character
from sheets.models import Character, Resource

_resources = prepared(Resource, "t.id = %s")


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


def _vital(viewer: Viewer, resource: Resource) -> Vital:
    if not viewer.may_see(resource.audience, resource.character_id):
        return Vital(resource.id, resource.name, None, resource.maximum)
    low = resource.current * 4 <= resource.maximum
    return Vital(resource.id, resource.name, resource.current, resource.maximum, alarming=low)


def vitals_of(viewer: Viewer, character: Character) -> list[Vital]:
    return [_vital(viewer, resource) for resource in character.resources.all()]


def changes_a_limit(change: Change) -> bool:
    """A resource came or went, or anything about it but its count has changed."""
    return change["row"] == Resource.journal_name() and change["field"] != Resource.journal_field("current")


class ShowsVitals(Screen):
    def annotate(self, vitals: Sequence[Vital], character: Character) -> None:
        """Adds what the game makes of them."""

    def pushed(self, item: Item) -> Iterator[str]:
        """Each vital whose count has changed, unless it has gone since and this page is catching up."""
        yield from super().pushed(item)
        for change in changes_to(Resource, visible_changes(item.entry, self.viewer), "current"):
            if self.subject_id not in ("", change["subject"]):
                continue
            for resource in _resources(change["id"]):
                character = played_character(self.viewer, resource.character_id)
                vital = _vital(self.viewer, resource)
                self.annotate([vital], character)
                yield self.piece("sheet/vitals.html#vital", character=character, vital=vital)
