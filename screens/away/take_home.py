"""A character's sheet, handouts and recap as one page that needs no server and no script."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import rcssmin
from django.conf import settings
from django.db.models.functions import Length
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from campaigns import markdown
from campaigns.models import Role, Seat, StoredFile
from campaigns.viewer import Viewer
from screens.case.copies import Copy, attachments_by_handout, copies_for
from screens.story import Story
from screens.transfer.paper import papers
from sheets.access import playable
from sheets.models import Character

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
ROOM_IN_A_FILE = 20 * 2**20
ROOM_IN_A_KEPT_COPY = 2**19  # it is fetched again and again during play
_STORIES = 2
_STYLESHEETS = (
    *(f"css/{name}.css" for name in ("theme", "elements", "blocks", "faces", "prose", "recap")),
    "print.css",
    "take-home.css",
)


@dataclass
class Packed:
    """A handout, with each of its files that there was room for and that file's bytes as an address."""

    copy: Copy
    files: list[tuple[StoredFile, str]]

    @property
    def left_out(self) -> int:
        return len(self.copy.attachments) - len(self.files)


def page(viewer: Viewer, character: Character, kept_for: str = "", zone: tzinfo | None = None) -> str:
    """`kept_for` is the path of the live sheet, if this is the copy that a browser shows in its place."""
    player = _player_of(viewer, character)
    [(sheet, _)] = papers(player, playable(viewer).filter(id=character.id))
    context: dict[str, Any] = {
        "campaign": viewer.campaign,
        "character": character,
        "sheet": sheet,
        "embedded_portrait": _embedded(character.portrait_id) if character.portrait_id else "",
        "handouts": _packed(copies_for(player), ROOM_IN_A_KEPT_COPY if kept_for else ROOM_IN_A_FILE),
        "stories": [(each, markdown.render(each.previously)) for each in islice(_stories(player), _STORIES)],
        "kept_for": kept_for,
        "now": timezone.now(),
        "policy": POLICY,
        "styles": _styles(),
    }
    with timezone.override(zone):
        return render_to_string("away/take_home.html", context)


def _player_of(viewer: Viewer, character: Character) -> Viewer:
    """The GM saves it to pass on, so theirs is what a player of that one character would get."""
    if not viewer.is_gm:
        return viewer
    seat = character.seat
    player = Viewer(viewer.campaign, seat if seat and seat.role == Role.PLAYER else Seat(role=Role.PLAYER))
    player.owned = frozenset([character.id])
    return player


def _stories(player: Viewer) -> Iterator[Story]:
    recap = player.campaign.played.recap(player)
    stories = map(recap.story_of, recap.sessions[: _STORIES + 1])
    return (story for story in stories if not story.is_empty)


def _packed(copies: list[Copy], room: int) -> list[Packed]:
    """The newest handouts have first call on the room."""
    attachments = attachments_by_handout([copy.handout.id for copy in copies])
    for copy in copies:
        copy.attachments = attachments[copy.handout.id]
    files = StoredFile.objects.filter(id__in=[each.file_id for copy in copies for each in copy.attachments])
    sizes = dict(files.annotate(size=Length("content")).values_list("id", "size"))
    handouts = [Packed(copy, []) for copy in copies]
    for handout in handouts:
        for attachment in handout.copy.attachments:
            if sizes[attachment.file_id] <= room:
                room -= sizes[attachment.file_id]
                handout.files.append((attachment.file, _embedded(attachment.file_id)))
    return handouts


def _data_address(media_type: str, content: bytes | memoryview) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _embedded(file_id: str) -> str:
    return _data_address(*StoredFile.objects.values_list("media_type", "content").get(id=file_id))


@cache
def _styles() -> SafeString:
    folder: Path = settings.BASE_DIR / "static"

    def drawing(name: re.Match[str]) -> str:
        return _data_address("image/svg+xml", (folder / name[0]).read_bytes())

    styles = "".join((folder / name).read_text(encoding="utf-8") for name in _STYLESHEETS)
    return mark_safe(rcssmin.cssmin(re.sub(r'(?<=url\(")[\w-]+\.svg', drawing, styles)))
