"""A sample campaign, with a few challenges already rolled."""

from functools import partial

from campaigns.journal.writing import write_as
from campaigns.models import Seat
from games.pool import demo_handouts
from games.pool.challenges import challenges
from screens.demo import ScriptedDice, demo_characters, seat_table
from screens.notebook.demo import begin_operation
from sheets.models import Character

# Who tried what, the Successes needed, and the dice. None of them leaves a choice.
_CHALLENGES = [("Ibsen", "Lore", 2, [3, 4, 5, 2]), ("Ibsen", "Prowling", 2, [1, 3, 5, 2])]
_NOTES = {
    "The bell tower": """\
The tower stands in the sea at high water, and its bell rings with nobody there.

- The stair is gone, so the way up is Rigging, needs 3.
- Lore 2 recalls whose name is cast in the rim."""
}
_PARTY_PAGE = "We owe the harbour master twelve crowns."


def create() -> dict[str, str]:
    table = seat_table("The Salt Wind", demo_characters("games.pool"), linked=["Wren"], unclaimed=["Pell"])
    begin_operation(table.gm, "The Drowned Bell", _NOTES, _PARTY_PAGE)
    _play_challenges(table.gm, table.cast)
    demo_handouts.create(table.gm, table.cast)
    return table.links


def _play_challenges(gm: Seat, cast: dict[str, Character]) -> None:
    for name, skill, needs, dice in _CHALLENGES:
        roll = partial(challenges.roll, characters=[cast[name]], terms=challenges.Terms(skill, needs))
        write_as(cast[name].seat or gm, roll, ScriptedDice(dice))
