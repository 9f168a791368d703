"""The sample campaign's fallen Operative, and the successor that is held ready."""

from functools import partial
from random import Random

from campaigns.journal.writing import write_as
from campaigns.models import Seat
from games.percentile.creation.drafts import catalogue
from games.percentile.creation.file import operative_file
from games.percentile.files.schema import OperativeFile
from games.percentile.lives.fallen import write_epitaph
from rules.percentile import creation
from rules.percentile.generator import generate
from sheets import resources
from sheets.building import add_characters

_EPITAPH = "Went back for the watchman, and held the door."


def _generated(gm: Seat, seed: int, name: str) -> OperativeFile:
    skills = catalogue(gm.campaign)
    return operative_file(creation.finish(generate(Random(seed), skills).but(name=name), skills))


def lose_one_and_hold_one(gm: Seat) -> None:
    write_as(gm, partial(add_characters, files=[_generated(gm, 5, "Halloran")], seat=gm))
    halloran = gm.campaign.characters.get(name="Halloran")
    for resource, amount in (("SAN", -3), ("SAN", -4), ("HP", -20)):
        write_as(gm, partial(resources.change, characters=[halloran], name=resource, amount=amount))
    write_as(gm, partial(write_epitaph, character=halloran, text=_EPITAPH))
    successor = _generated(gm, 9, "Voss").model_copy(update={"retired": True, "hidden": True})
    write_as(gm, partial(add_characters, files=[successor]))
