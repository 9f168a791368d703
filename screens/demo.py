"""Sample campaigns to try, with a few game sessions already played."""

import random
from functools import partial
from importlib.resources import files

from django.db import transaction

from campaigns import accounts, seats
from campaigns.journal.writing import write_as
from campaigns.models import Audience, Game, Seat
from campaigns.paths import path_to
from games.percentile.skills import improvement, rolling
from games.pool.challenges import challenges
from rules.dice import AppDice, EnteredDice
from rules.text import name_key
from sheets import notes
from sheets.building import add_characters
from sheets.files.schema import CharactersFile
from sheets.models import Character

_LINKED = ("Okafor", "Reyes", "Wren")
_UNCLAIMED = ("Tanaka", "Pell")
# Who rolled what, and the die. The last game session is still running.
_SESSIONS = [
    [
        ("Okafor", "Medicine", 81),
        ("Reyes", "Firearms", 74),
        ("Lindqvist", "Occult", 22),
        ("Lindqvist", "History", 90),
        ("Reyes", "Drive", 66),
        ("Okafor", "Alertness", 58),
    ],
    [
        ("Reyes", "Firearms", 83),
        ("Okafor", "Medicine", 11),
        ("Lindqvist", "Computer Science", 95),
        ("Okafor", "First Aid", 70),
        ("Reyes", "HUMINT", 79),
        ("Lindqvist", "History", 64),
    ],
    [
        ("Lindqvist", "Alertness", 61),
        ("Reyes", "Athletics", 22),
        ("Okafor", "Medicine", 87),
        ("Okafor", "Science (Biology)", 34),
    ],
]
# Who tried what, the Successes needed, and the dice. None of them leaves a choice.
_CHALLENGES = [("Ibsen", "Lore", 2, [3, 4, 5, 2]), ("Ibsen", "Prowling", 2, [1, 3, 5, 2])]
_GM_NOTE = "Bay 4 has been kept at −30 °C since 1998. Nobody pays the bill.\nThe watchman wants out."


class _ScriptedDice:
    """Set faces, which the journal does not label as somebody's own dice."""

    def __init__(self, faces: list[int]) -> None:
        self.roll = EnteredDice(faces).roll


@transaction.atomic
def create_demo() -> dict[str, str]:
    """The link for each of the demo's people."""
    links: dict[str, str] = {}
    gm, cast = _seat_table("Cold Storage", Game.PERCENTILE, "Administrator", links)
    _play_sessions(gm, cast)
    _play_challenges(*_seat_table("The Salt Wind", Game.POOL, "Conductor", links))
    return links


def _seat_table(
    name: str, game: Game, gm_name: str, links: dict[str, str]
) -> tuple[Seat, dict[str, Character]]:
    gm = seats.start_campaign(user := accounts.new_user(gm_name, may_run_games=True), name, game)
    campaign = gm.campaign
    destination = path_to("campaign", campaign.id)
    links[gm_name] = accounts.new_link(accounts.Purpose.DEMO, user, destination)
    stored = CharactersFile.model_validate_json(
        files("screens").joinpath("demo_characters.json").read_bytes()
    )
    for file in (file for file in stored.characters if file.game == game):
        seat = None
        if not file.npc and file.name not in _UNCLAIMED:
            seat = seats.join(campaign.invitation, user := accounts.new_user(file.name), file.name)
        if file.name in _LINKED:
            links[file.name] = accounts.new_link(accounts.Purpose.DEMO, user, destination)
        write_as(gm, partial(add_characters, files=[file], seat=seat))
    return gm, {character.name: character for character in campaign.characters.all()}


def _play_sessions(gm: Seat, cast: dict[str, Character]) -> None:
    improving = AppDice(random.Random(7))
    for number, rolls in enumerate(_SESSIONS, 1):
        for name, skill, die in rolls:
            character = cast[name]
            write_as(
                character.seat or gm,
                partial(rolling.roll, character=character, key=name_key(skill)),
                _ScriptedDice([die]),
            )
        if number < len(_SESSIONS):
            write_as(gm, partial(improvement.end_session, number=number, dice=improving))
    note = notes.note_of(gm.campaign, None, Audience.GM)
    write_as(gm, partial(notes.save, note=note, text=_GM_NOTE, version=0, tab=""))


def _play_challenges(gm: Seat, cast: dict[str, Character]) -> None:
    for name, skill, needs, dice in _CHALLENGES:
        roll = partial(challenges.roll, characters=[cast[name]], terms=challenges.Terms(skill, needs))
        write_as(cast[name].seat or gm, roll, _ScriptedDice(dice))
