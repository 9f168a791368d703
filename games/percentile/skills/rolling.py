"""Rolls of the percentile game: one Operative's, and two opposed."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from games.percentile.skills import chances
from games.percentile.skills.facts import Opposed, SkillRoll
from games.percentile.skills.throws import Note, throw
from rolls import secrecy
from rolls.rerolls import repeats_undone_roll
from rules.errors import Refused
from rules.percentile.rolls import Modifier, opposed_winner
from sheets.models import Character


@dataclass(frozen=True)
class Side:
    character: Character
    key: str
    modifier: int = 0


def roll(
    draft: Draft,
    character: Character,
    key: str,
    modifiers: Sequence[Modifier] = (),
    secret: bool = False,
    note: Note | None = None,
) -> None:
    chance = chances.usable(character, key)
    again = repeats_undone_roll(draft, character, key, secrecy.audience_of(draft, [character], secret))
    thrown = throw(draft, character, chance, modifiers, secret, note=note)
    rolled = SkillRoll(key=key, name=chance.name, throws=[thrown], again=again)
    secrecy.record_roll(draft, rolled, [character], secret)


def oppose(draft: Draft, sides: Sequence[Side], secret: bool) -> None:
    characters = [side.character for side in sides]
    if characters[0] == characters[1]:
        raise Refused(_("Choose two different characters."), "second")
    first, second = (
        throw(draft, character, chances.usable(character, side.key), [Modifier(side.modifier)], secret)
        for character, side in zip(characters, sides, strict=True)
    )
    winner = opposed_winner((first.die, first.outcome), (second.die, second.outcome))
    secrecy.record_roll(draft, Opposed(throws=[first, second], winner=winner), characters, secret)
