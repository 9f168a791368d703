"""What an Operative can roll against, found by key.

A key is a stat ("DEX"), "SAN", "LUCK", a rating's key ("search") or "TRAINING:" and a training's name key.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.prepared import prepared
from games.percentile.skills.ratings import all_training
from rules.errors import Refused
from rules.percentile import conditions, rolls
from rules.percentile.conditions import RollKind
from rules.percentile.rolls import Modifier
from rules.percentile.stats import STATS, test_base
from rules.text import name_key
from sheets.models import Character, Rating, Stat
from sheets.resources import resources_named

SAN = "SAN"
LUCK = "LUCK"
TRAINING = "TRAINING:"
_AMPLE_WP = 99  # a creature with no WP never runs low

_ratings = prepared(lambda character_id, key: Rating.objects.filter(character=character_id, key=key))
_stats = prepared(lambda character_id, name: Stat.objects.filter(character=character_id, name=name))


@dataclass(frozen=True)
class Chance:
    key: str
    name: str
    kind: RollKind
    base: int
    rating: Rating | None = None  # the skill that a failure marks


@dataclass(frozen=True)
class Target:
    number: int
    modifiers: list[Modifier]
    hopeless: bool  # at 0 WP


def training_key(name: str) -> str:
    return TRAINING + name_key(name)


def find(character: Character, key: str) -> Chance:
    if key == LUCK:
        return Chance(key, "Luck", RollKind.LUCK, rolls.LUCK)
    if key.startswith(TRAINING):
        known = all_training(character.trainings.all(), character.ratings.values_list("key", "value"))
        for training in known:
            if training_key(training.name) == key:
                used = find(character, training.uses)
                return replace(used, key=key, name=f"{training.name} ({used.name})")
        raise Refused(f"{character.name} does not have that training.")
    if key == SAN:
        for san in resources_named(character.id, SAN):
            return Chance(key, SAN, RollKind.SAN, san.current)
    elif key in STATS:
        for stat in _stats(character.id, key):
            return Chance(key, f"{key} × 5", RollKind.STAT, test_base(stat.value))
    else:
        for rating in _ratings(character.id, key):
            return Chance(key, rating.name, RollKind.SKILL, rating.value, rating)
    raise Refused(f"{character.name} does not have {key if key.isupper() else 'that skill'}.")


def usable(character: Character, key: str) -> Chance:
    chance = find(character, key)
    if chance.rating and not chance.rating.value:
        raise Refused(
            f"{chance.rating.name} is at 0, so {character.name} cannot try it, whatever the modifier."
        )
    return chance


def target(character: Character, chance: Chance, modifiers: Sequence[Modifier] = ()) -> Target:
    """With the penalties of the character's condition."""
    wp = next((resource.current for resource in resources_named(character.id, "WP")), _AMPLE_WP)
    parts = [each for each in modifiers if each.amount] + conditions.penalties(
        chance.kind, wp, character.operative.exhausted
    )
    if conditions.always_fails(chance.kind, wp):
        return Target(0, parts, hopeless=True)
    return Target(rolls.target(chance.base, parts), parts, hopeless=False)
