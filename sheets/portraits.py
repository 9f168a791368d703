"""A character's portrait: cropping it, changing it, and who may see it."""

from PIL import Image

from campaigns.files import store
from campaigns.journal.draft import Draft
from campaigns.models import Audience, StoredFile
from campaigns.viewer import Viewer
from sheets.facts import PortraitChanged
from sheets.models import Character

WIDTH, HEIGHT = 400, 464
MOST_ZOOM = 4


def cropped(picture: Image.Image, zoom: float, across: float, down: float) -> Image.Image:
    """`across` and `down` run from 0 to 1 over the room that the frame has to move in."""
    scale = min(picture.width / WIDTH, picture.height / HEIGHT) / zoom
    width, height = min(WIDTH * scale, picture.width), min(HEIGHT * scale, picture.height)
    left, top = (picture.width - width) * across, (picture.height - height) * down
    frame = (left, top, min(left + width, picture.width), min(top + height, picture.height))
    return picture.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS, box=frame)


def change(draft: Draft, character: Character, file: StoredFile | None) -> None:
    if file:
        store.keep(draft.campaign, file)
    draft.set(character, portrait_id=file.id if file else None)
    if draft.entry.changes:
        audience = Audience.OWNER if _is_private(character) else Audience.PUBLIC
        draft.record(PortraitChanged(name=character.name, removed=not file), character, audience=audience)


def _is_private(character: Character) -> bool:
    """A face would give away a hidden or disguised foe, or a successor who is held ready."""
    return character.is_npc or character.hidden


def may_see(viewer: Viewer, character: Character) -> bool:
    if _is_private(character):
        return viewer.plays(character.id)
    return viewer.seat is not None or character.seat_id is not None
