"""Each character's colour, picked so that a party's differ."""

from collections import Counter
from collections.abc import Iterable

from sheets.models.character import Character, Colour


def give_colours(newcomers: Iterable[Character], others: Iterable[Character] = ()) -> None:
    """Sets, without saving, the least used colour on each who has none. NPCs stay grey."""
    party = [each for each in newcomers if not each.is_npc]
    used = Counter(each.colour for each in [*party, *others] if not (each.retired or each.is_npc))
    for character in party:
        if not character.colour:
            character.colour = min(Colour.values, key=used.__getitem__)
            if not character.retired:
                used[character.colour] += 1
