"""What each game's sample campaign is made with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.resources import files

from campaigns import accounts, games, seats
from campaigns.journal.writing import write_as
from campaigns.models import Seat
from campaigns.paths import path_to
from rules.dice import EnteredDice
from sheets.building import add_characters
from sheets.files.reading import read
from sheets.files.schema import CharacterFile
from sheets.models import Character


class ScriptedDice:
    """Set faces, which the journal does not label as somebody's own dice."""

    def __init__(self, faces: list[int]) -> None:
        self.roll = EnteredDice(faces).roll


@dataclass
class DemoTable:
    gm: Seat
    cast: dict[str, Character]
    links: dict[str, str]


def demo_characters(package: str) -> list[CharacterFile]:
    stored = files(package).joinpath("demo_characters.json").read_bytes()
    return [each.character for each in read(stored, games.character_formats()).characters]


def seat_table(
    name: str, cast: Sequence[CharacterFile], linked: Collection[str], unclaimed: Collection[str]
) -> DemoTable:
    """The GM gets a link, and so do the players of the `linked` characters."""
    game = games.installed()[cast[0].game]
    gm_name = str(game.gm_title)
    gm = seats.start_campaign(user := accounts.new_user(gm_name, may_run_games=True), name, game.code)
    campaign = gm.campaign
    destination = path_to("campaign", campaign.id)
    links = {gm_name: accounts.new_link(accounts.Purpose.DEMO, user, destination)}
    for file in cast:
        seat = None
        if not file.npc and file.name not in unclaimed:
            seat = seats.join(campaign.invitation, user := accounts.new_user(file.name), file.name)
        if file.name in linked:
            links[file.name] = accounts.new_link(accounts.Purpose.DEMO, user, destination)
        write_as(gm, partial(add_characters, files=[file], seat=seat))
    return DemoTable(gm, {character.name: character for character in campaign.characters.all()}, links)
