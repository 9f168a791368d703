"""The sample campaign's handouts."""

from PIL import Image, ImageDraw

from campaigns.models import Seat
from screens.case import demo
from sheets.models import Character

_LETTER = "Do not put in at Gull Rock. The light there is kept by ||[Lore] the drowned||, and ||I owe them||."
_INK = "#4a3620"


def create(gm: Seat, cast: dict[str, Character]) -> None:
    demo.show(gm, demo.prepare(gm, "The captain’s letter", _LETTER), [cast["Wren"]])
    demo.show(gm, demo.prepare(gm, "Chart of the narrows", picture=_chart()))
    demo.prepare(
        gm, "A cut line", "The topsail sheet did not fray. Somebody took a knife to it.", clue="Rigging"
    )
    demo.notice_all(cast.values())


def _chart() -> Image.Image:
    picture = Image.new("RGB", (1200, 540), "#c9d6cf")
    draw = ImageDraw.Draw(picture)
    north = [(0, 0), (760, 0), (690, 110), (560, 140), (470, 220), (300, 170), (140, 240), (0, 190)]
    south = [(330, 540), (450, 420), (610, 370), (780, 400), (950, 320), (1200, 380), (1200, 540)]
    for coast in north, south:
        draw.polygon(coast, "#e6d7ae", _INK, 4)
    for step in range(17):
        x, y = 90 + 50 * step, 420 - 15 * step
        draw.line((x, y, x + 26, y - 8), "#a82018", 5)
    draw.ellipse((960, 120, 1030, 180), "#e6d7ae", _INK, 4)
    draw.text((925, 70), "Gull Rock", _INK, font_size=34)
    return picture
