"""A portrait in a character file, where it is a data: address."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from io import BytesIO

from django.db.models import QuerySet
from PIL import Image

from campaigns.files import store
from campaigns.journal.draft import Draft
from campaigns.models import MediaType, StoredFile
from sheets.access import by_name
from sheets.files.schema import CharacterFile
from sheets.models import Character
from sheets.portraits import HEIGHT, WIDTH

ROOM_IN_A_FILE = 4 * 2**20  # so that the file stays small enough to import
_PREFIX = f"data:{MediaType.PICTURE};base64,"


def pack(files: Sequence[CharacterFile], characters: QuerySet[Character]) -> None:
    """Gives the files of these characters their portraits, as far as there is room."""
    room = ROOM_IN_A_FILE
    for file, character in zip(files, by_name(characters), strict=True):
        if character.portrait:
            address = _PREFIX + b64encode(character.portrait.content).decode()
            if len(address) <= room:
                file.portrait, room = address, room - len(address)


def _content(address: str) -> bytes:
    return b64decode(address.removeprefix(_PREFIX), validate=True)


def is_sound(address: str) -> bool:
    """Whether it is a portrait as Fieldsheet keeps them, which can then be stored as it is."""
    try:
        with Image.open(BytesIO(_content(address)), formats=["WEBP"]) as picture:
            is_plain = getattr(picture, "n_frames", 1) == 1 and not picture.info.keys() & {"exif", "xmp"}
            return picture.size == (WIDTH, HEIGHT) and is_plain and picture.load() is not None
    except (OSError, ValueError, EOFError):
        return False


def unpack(draft: Draft, new: Sequence[tuple[Character, CharacterFile]]) -> None:
    """For characters that are about to be added, from files that have been fitted."""
    stored = []
    for character, file in new:
        if file.portrait:
            character.portrait = StoredFile(
                campaign=draft.campaign,
                media_type=MediaType.PICTURE,
                width=WIDTH,
                height=HEIGHT,
                content=_content(file.portrait),
            )
            stored.append(character.portrait)
    store.make_room(draft.campaign, stored)
    draft.insert(stored)
