"""A sample campaign, with a few game sessions already played."""

import random
from functools import partial

from campaigns.journal.writing import write_as
from campaigns.models import Audience, Seat
from games.percentile import demo_handouts
from games.percentile.demo_case import PREVIOUSLY, begin_cold_storage
from games.percentile.demo_portraits import give_portraits
from games.percentile.foes.demo import prepare_loading_dock
from games.percentile.lives.demo import lose_one_and_hold_one
from games.percentile.lore.demo import hand_out_a_tome
from games.percentile.skills import improvement, rolling
from rules.dice import AppDice
from rules.text import name_key
from screens.demo import ScriptedDice, demo_characters, seat_table
from screens.notebook.demo import tell_previously
from sheets import notes
from sheets.models import Character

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
_GM_NOTE = "Bay 4 has been kept at −30 °C since 1998. Nobody pays the bill.\nThe watchman wants out."


def create() -> dict[str, str]:
    cast = demo_characters("games.percentile")
    table = seat_table("Cold Storage", cast, linked=["Okafor", "Reyes"], unclaimed=["Tanaka"])
    give_portraits(table.gm, table.cast)
    prepare_loading_dock(table.gm)
    begin_cold_storage(table.gm)
    lose_one_and_hold_one(table.gm)
    _play_sessions(table.gm, table.cast)
    hand_out_a_tome(table.gm, table.cast["Okafor"])
    return table.links


def _play_sessions(gm: Seat, cast: dict[str, Character]) -> None:
    improving = AppDice(random.Random(7))
    for number, rolls in enumerate(_SESSIONS, 1):
        if number == len(_SESSIONS):
            tell_previously(gm, PREVIOUSLY)
            demo_handouts.create(gm, cast)
        for name, skill, die in rolls:
            character = cast[name]
            write_as(
                character.seat or gm,
                partial(rolling.roll, character=character, key=name_key(skill)),
                ScriptedDice([die]),
            )
        if number < len(_SESSIONS):
            write_as(gm, partial(improvement.end_session, number=number, dice=improving))
    note = notes.note_of(gm.campaign, None, Audience.GM)
    write_as(gm, partial(notes.save, note=note, text=_GM_NOTE))
