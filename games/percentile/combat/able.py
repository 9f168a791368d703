"""Who can act, read from the sheet. The rule itself is in `rules.percentile.ability`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from campaigns.prepared import select
from rolls.models import Ask
from rules.errors import Refused
from rules.percentile.ability import Activity, Bar, Condition
from rules.percentile.stats import STATS
from sheets.models import Character, Resource

_AMOUNTS = """
    SELECT character_id, name, "current", maximum FROM sheets_resource
    WHERE name IN ('HP', 'SAN', 'WP') AND character_id IN ({})
"""


class _Amount(NamedTuple):
    name: str
    current: int
    maximum: int


def condition_from(character: Character, resources: Iterable[Resource | _Amount]) -> Condition:
    """For resources that have been read already."""
    named = {resource.name: resource for resource in resources}
    hp, san, wp, operative = named.get("HP"), named.get("SAN"), named.get("WP"), character.operative
    return Condition(
        hp=hp.current if hp else None,
        most_hp=hp.maximum if hp else None,
        san=san.current if san else None,
        npc=character.is_npc,
        woken=operative.woken,
        stunned=operative.stunned,
        pinned=operative.pinned,
        wp=wp.current if wp else None,
    )


def condition_of(character: Character) -> Condition:
    return conditions_of([character])[character.id]


def amounts_of(characters: Sequence[Character]) -> dict[str, list[_Amount]]:
    """Their HP, SAN and WP by id, in one query."""
    held: dict[str, list[_Amount]] = {character.id: [] for character in characters}
    if held:
        for character_id, *amount in select(_AMOUNTS.format(", ".join("%s" for _ in held)), *held):
            held[character_id].append(_Amount(*amount))
    return held


def conditions_of(characters: Sequence[Character]) -> dict[str, Condition]:
    held = amounts_of(characters)
    return {character.id: condition_from(character, held[character.id]) for character in characters}


def bar_to(character: Character, to: Activity) -> Bar | None:
    return condition_of(character).bar_to(to)


def require_able(character: Character, to: Activity = Activity.ACT) -> Condition:
    condition = condition_of(character)
    if bar := condition.bar_to(to):
        raise Refused(bar.in_words(character.name))
    return condition


def those_able(characters: Sequence[Character], to: Activity) -> list[Character]:
    conditions = conditions_of(characters)
    return [character for character in characters if conditions[character.id].can(to)]


def called_on(characters: Sequence[Character]) -> list[Character]:
    """The dead and the lost are left out of a call, which is refused if it is for nobody else."""
    found = those_able(characters, Activity.BE_CALLED)
    if characters and not found:
        require_able(characters[0], Activity.BE_CALLED)
    return found


def barred_asks(asks: Sequence[Ask]) -> dict[str, str]:
    """Of those who were called on for a test, who has been put out of action since."""
    tests = [ask for ask in asks if ask.call.kind in ("task-call", "san-call")]
    conditions = conditions_of([ask.character for ask in tests])
    barred = {}
    for ask in tests:
        is_skill = ask.terms.get("key", "SAN") not in (*STATS, "SAN", "LUCK")
        if bar := conditions[ask.character_id].bar_to(Activity.ACT if is_skill else Activity.WITHSTAND):
            barred[ask.id] = bar.in_words(ask.character.name)
    return barred
