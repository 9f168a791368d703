"""The sample campaign's prepared fight."""

from functools import partial

from campaigns.journal.writing import write_as
from campaigns.models import Seat
from games.percentile.foes import encounters, npcs
from games.percentile.foes.typed import read_typed

_CULTIST = """Cultist
STR 10 CON 10 DEX 12 INT 9 POW 8 CHA 9
Dodge 40, Firearms 40, Melee Weapons 50
Wrench 50, 1D6
Light pistol
"""
_THING = """The thing in the freezer
STR 30 CON 32 DEX 14 INT 4 POW 16
HP 31, Armor 3
Alertness 50, Stealth 60
Claws 50, 2D6
SAN LOSS: 1/1D8
BITTER COLD: Whoever it holds is exhausted until they are warm again.
"""


def prepare_loading_dock(gm: Seat) -> None:
    foes = read_typed(_CULTIST, "Man in overalls") + read_typed(_THING, "Something pale", hidden=True)
    write_as(gm, partial(npcs.make, files=[foe.character for foe in foes], present=False))
    ids = dict(gm.campaign.characters.values_list("name", "id"))
    counts = {ids["Cultist"]: 5, ids["The thing in the freezer"]: 1}
    write_as(gm, partial(encounters.save_encounter, encounter=None, name="Loading dock", counts=counts))
