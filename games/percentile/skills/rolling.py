"""Rolls of the percentile game: one Operative's, several in secret, and two opposed."""

from collections.abc import Sequence

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, grouped, kind
from campaigns.journal.sequels import sequels
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.skills import chances
from games.percentile.skills.throws import Throw, describe_throw, throw
from rolls import secrecy
from rolls.rerolls import repeats_undone_roll
from rules.errors import Refused
from rules.percentile.rolls import Modifier, Outcome, opposed_winner
from sheets.models import Character


def roll(
    draft: Draft,
    character: Character,
    key: str,
    modifiers: Sequence[Modifier] = (),
    secret: bool = False,
    note: str = "",
) -> None:
    chance = chances.usable(character, key)
    again = repeats_undone_roll(draft, character, key, secrecy.audience_of(draft, [character], secret))
    thrown = throw(draft, character, chance, modifiers, secret, note=note)
    secrecy.record_roll(draft, "roll", [character], secret, name=chance.name, throws=[thrown], again=again)


@kind("roll", is_result=True, undone_with=sequels)
@secrecy.guarded
def describe_roll(entry: Entry, viewer: Viewer) -> Line:
    throws: list[Throw] = entry.data["throws"]
    line = grouped(entry.data["name"], [describe_throw(thrown, viewer) for thrown in throws])
    line.notes += ["re-roll"] * entry.data.get("again", False)
    return line


def oppose(draft: Draft, sides: Sequence[tuple[Character, str, int]], secret: bool) -> None:
    """Each side is a character, what it rolls, and its modifier."""
    characters = [character for character, _, _ in sides]
    if characters[0] == characters[1]:
        raise Refused("Choose two different characters.", "second")
    first, second = (
        throw(draft, character, chances.usable(character, key), [Modifier(modifier)], secret)
        for character, key, modifier in sides
    )
    winner = opposed_winner(
        (first["die"], Outcome(first["outcome"])), (second["die"], Outcome(second["outcome"]))
    )
    secrecy.record_roll(
        draft, "opposed", characters, secret, name="Opposed roll", throws=[first, second], winner=winner
    )


@kind("opposed", is_result=True, undone_with=sequels)
@secrecy.guarded
def describe_opposed(entry: Entry, viewer: Viewer) -> Line:
    """Players learn who won against an NPC, but neither its name nor its roll."""
    throws: list[Throw] = entry.data["throws"]
    known = [thrown for thrown in throws if viewer.is_gm or not thrown["npc"]]
    names = [thrown["who"] if thrown in known else "An opponent" for thrown in throws]
    second = names[1] if throws[1] in known else "an opponent"
    winner = entry.data["winner"]
    outcome = "Nobody wins" if winner is None else f"{names[winner]} wins"
    rows = [describe_throw(thrown, viewer) for thrown in known]
    return Line(f"{names[0]} against {second}", outcome=outcome, figure="vs", tone="accent", rows=rows)
