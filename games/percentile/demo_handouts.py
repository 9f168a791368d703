"""The sample campaign's handouts."""

from PIL import Image, ImageDraw

from campaigns.models import Seat
from screens.case import demo
from sheets.models import Character

_BRIEFING = """\
Three dock workers have gone missing from **Harlan Cold Storage**.

- Find out where they went.
- Leave nothing for the police to find."""
_AUTOPSY = (
    "Core temperature −11 °C. The lungs hold ||[Medicine 50] living brine shrimp|| and sea water. "
    "Time of death: ||next Tuesday||."
)
_MANIFEST = """\
| Date | Bay | Goods | kg |
|---|---|---|---|
| 3 May | 2 | Cod | 900 |
| 9 May | 4 | ||[Accounting 40] Paid for by a firm that closed in 1998|| | 81 |"""


def create(gm: Seat, cast: dict[str, Character]) -> None:
    demo.show(gm, demo.prepare(gm, "Briefing", _BRIEFING))
    demo.show(gm, demo.prepare(gm, "Autopsy report", _AUTOPSY), [cast["Okafor"]])
    demo.show(gm, demo.prepare(gm, "Freezer 4, 03:12", picture=_freezer()))
    demo.prepare(gm, "Delivery manifest", _MANIFEST, clue="Search 40")
    demo.notice_all(cast.values())


def _freezer() -> Image.Image:
    """A corridor, an open door, and footprints that lead away from it."""
    picture = Image.new("RGB", (1200, 540), "#272b2d")
    draw = ImageDraw.Draw(picture)
    draw.polygon([(0, 540), (420, 310), (780, 310), (1200, 540)], "#394043")
    draw.rectangle((420, 50, 780, 310), "#4c5456")
    draw.rectangle((535, 115, 665, 310), "#0b0c0d")
    draw.polygon([(535, 310), (665, 310), (820, 540), (380, 540)], "#5a625f")
    for x, y, size in (585, 335, 22), (620, 385, 32), (550, 445, 46):
        draw.ellipse((x, y, x + size // 2, y + size), "#101213")
    draw.text((30, 24), "CAM 4   03:12:07", "#c9d1cd", font_size=32)
    return picture
