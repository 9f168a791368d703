"""The sample campaign's portraits: file photographs, drawn here."""

from functools import partial

from PIL import Image, ImageDraw

from campaigns.files.uploads import picture_file
from campaigns.journal.writing import write_as
from campaigns.models import Seat
from sheets import portraits
from sheets.models import Character

_INK = "#1f1a18"


def give_portraits(gm: Seat, cast: dict[str, Character]) -> None:
    faces = {
        "Okafor": _face(wall="#7fa9a3", skin="#8a5a3c", coat="#e9e6dc", full_hair=True),
        "Reyes": _face(wall="#c49a6c", skin="#b9825a", coat="#27324a", full_hair=False),
    }
    for name, face in faces.items():
        write_as(gm, partial(portraits.change, character=cast[name], file=picture_file(face)))


def _face(wall: str, skin: str, coat: str, full_hair: bool) -> Image.Image:
    """Drawn at twice its size, so that its edges are smooth."""
    picture = Image.new("RGB", (800, 928), wall)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((160, 70, 640, 540) if full_hair else (225, 130, 575, 480), _INK)
    draw.ellipse((40, 670, 760, 1300), coat)
    draw.polygon([(335, 560), (465, 560), (480, 690), (400, 810), (320, 690)], skin)
    draw.ellipse((240, 205, 560, 635), skin)
    for x in (335, 465):
        draw.ellipse((x - 16, 385, x + 16, 413), _INK)
        draw.line((x - 38, 355, x + 38, 355), _INK, 12)
    draw.line([(402, 420), (384, 482), (412, 486)], _INK, 6, "curve")
    draw.line((355, 545, 445, 545), _INK, 9)
    return picture.resize((portraits.WIDTH, portraits.HEIGHT), Image.Resampling.LANCZOS)
