"""A character's resources as the cards at the top of a sheet and on the panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.viewer import Viewer
from sheets.models import Character


@dataclass
class Vital:
    """`current` is None where the viewer may not see it."""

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
            resource.name,
            resource.current,
            resource.maximum,
            alarming=resource.current * 4 <= resource.maximum,
        )
        if viewer.may_see(resource.audience, character.id)
        else Vital(resource.name, None, resource.maximum)
        for resource in character.resources.all()
    ]
