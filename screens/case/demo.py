"""Sample handouts."""

from collections.abc import Iterable, Sequence
from functools import partial

from PIL import Image

from campaigns.files.uploads import picture_file
from campaigns.journal.writing import write_as
from campaigns.models import Handout, Seat
from screens.case import handouts, news, showing
from sheets.models import Character


def prepare(
    gm: Seat, title: str, text: str = "", picture: Image.Image | None = None, clue: str = ""
) -> Handout:
    campaign = gm.campaign
    campaign.refresh_from_db()
    files = [picture_file(picture)] if picture else []
    make = partial(handouts.make, files=files, title=title, text=text, clue=clue)
    write_as(gm, partial(make, operation_id=campaign.operation_id))
    return campaign.handouts.get(title=title)


def show(gm: Seat, handout: Handout, characters: Sequence[Character] | None = None) -> None:
    write_as(gm, partial(showing.show, handout=handout, characters=characters))


def notice_all(cast: Iterable[Character]) -> None:
    """So that a sheet opens on its skills, with no prompt in the way."""
    for character in cast:
        character.campaign.refresh_from_db()
        if character.seat:
            write_as(character.seat, partial(news.notice_all, character=character))
