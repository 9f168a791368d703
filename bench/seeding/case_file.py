"""What a GM has prepared: an operation with notes, handouts that the table has seen, and tomes."""

from campaigns.models import Seat
from screens.case import demo as handouts
from screens.notebook import demo as notebook
from sheets.models import Lore, LoreKind

_TEXT = "The **night foreman** signed for ||four crates|| at 03:12. Search −20 finds the ledger.\n\n" * 8


def prepare(gm: Seat, count: int) -> dict[str, str]:
    """Returns the ids of one handout and one tome."""
    campaign = gm.campaign
    notebook.begin_operation(gm, "Cold Storage", {f"Scene {n}": _TEXT for n in range(count)}, _TEXT)
    for number in range(count):
        handout = handouts.prepare(gm, f"Manifest {number}", _TEXT)
        handouts.show(gm, handout)
        tome = Lore.objects.create(campaign=campaign, kind=LoreKind.TOME, name=f"Ledger {number}")
    for character in campaign.characters.exclude(seat=None):
        handouts.notice_all([character])
    return {"handout": handout.id, "unshown": handouts.prepare(gm, "Map", _TEXT).id, "tome": tome.id}
