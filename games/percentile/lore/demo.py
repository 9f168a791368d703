"""The demo's tome."""

from campaigns.journal.writing import write_as
from campaigns.models import Seat
from games.percentile.lore import examples, library
from sheets.models import Character, LoreKind


def hand_out_a_tome(gm: Seat, reader: Character) -> None:
    write_as(gm, examples.add_examples)
    tome = gm.campaign.lore.get(kind=LoreKind.TOME)
    notes = "From the foreman’s desk. Columns of times and depths, in brown ink."
    write_as(gm, lambda draft: library.hand_over(draft, tome, [reader], "A water-stained ledger", notes))
