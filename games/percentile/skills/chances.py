"""What an Operative can roll against, found by key.

A key is a stat ("DEX"), "SAN", "LUCK", a rating's key ("search") or "TRAINING:" and a training's name key.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.prepared import prepared
from games.percentile.combat.able import condition_of
from games.percentile.skills.ratings import all_training
from rules.errors import Refused
from rules.percentile import conditions, rolls
from rules.percentile.ability import Condition
from rules.percentile.conditions import RollKind
from rules.percentile.matching import match
from rules.percentile.names import abbreviation, rolled_name
from rules.percentile.rolls import Modifier
from rules.percentile.skills import (
    SKILLS,
    family_key,
    shown_name,
)
from rules.percentile.stats import STATS, test_base
from rules.text import name_key
from sheets.models import Character, Rating, Stat
from sheets.resources import resources_named

SAN = "SAN"
LUCK = "LUCK"
THERAPIST = "THERAPIST"  # rolled by the patient, at whatever skill they name
TRAINING = "TRAINING:"
_AMPLE_WP = 99  # a creature with no WP never runs low

_ratings = prepared(Rating, "t.character_id = %s AND t.key = %s")
_stats = prepared(Stat, "t.character_id = %s AND t.name = %s")


@dataclass(frozen=True)
class Chance:
    key: str
    name: str
    kind: RollKind
    base: int
    rating: Rating | None = None  # the skill that a failure marks

    @property
    def label(self) -> str:
        return label_of(self.key, self.name)


@dataclass(frozen=True)
class Target:
    number: int
    modifiers: list[Modifier]
    hopeless: bool  # at 0 WP


def training_key(name: str) -> str:
    return TRAINING + name_key(name)


def label_of(key: str, name: str) -> str:
    """A stored name in the reader's language. What the table itself named stays as it was typed."""
    if key == LUCK:
        return _("Luck")
    if key == THERAPIST:
        return _("Therapist")
    return shown_name(key, name) if family_key(key) in SKILLS else rolled_name(name)


def name_among(campaign_id: str, key: str) -> str:
    """What the campaign's sheets call a skill that this character lacks."""
    names = Rating.objects.filter(character__campaign=campaign_id, key=key).values_list("name", flat=True)
    return names.first() or match(key).name


def held(character: Character, key: str) -> Chance | None:
    if key == LUCK:
        return Chance(key, "Luck", RollKind.LUCK, rolls.LUCK)
    if key.startswith(TRAINING):
        known = all_training(character.trainings.all(), character.ratings.values_list("key", "value"))
        for training in known:
            if training_key(training.name) == key and (used := held(character, training.uses)):
                return replace(used, key=key, name=f"{training.name} ({used.name})")
    elif key == SAN:
        for san in resources_named(character.id, SAN):
            return Chance(key, SAN, RollKind.SAN, san.current)
    elif key in STATS:
        for stat in _stats(character.id, key):
            return Chance(key, f"{key} × 5", RollKind.STAT, test_base(stat.value))
    else:
        for rating in _ratings(character.id, key):
            return Chance(key, rating.name, RollKind.SKILL, rating.value, rating)
    return None


def find(character: Character, key: str) -> Chance:
    if chance := held(character, key):
        return chance
    if key.startswith(TRAINING):
        words = _("%(name)s does not have that training.")
    elif key in STATS or key == SAN:
        words = _("%(name)s does not have %(skill)s.")
    else:
        words = _("%(name)s does not have that skill.")
    raise Refused(words % {"name": character.name, "skill": abbreviation(key)})


def usable(character: Character, key: str) -> Chance:
    chance = find(character, key)
    if (rating := chance.rating) and not rating.value:
        words = _("%(skill)s is at 0, so %(name)s cannot try it, whatever the modifier.")
        raise Refused(words % {"skill": shown_name(rating.key, rating.name), "name": character.name})
    return chance


def target(
    character: Character, chance: Chance, modifiers: Sequence[Modifier] = (), state: Condition | None = None
) -> Target:
    """With the penalties of the character's condition, which is read unless it is given."""
    state = state or condition_of(character)
    wp = _AMPLE_WP if state.wp is None else state.wp
    parts = [each for each in modifiers if each.amount] + conditions.penalties(
        chance.kind, wp, character.operative.exhausted
    )
    if conditions.always_fails(chance.kind, wp):
        return Target(0, parts, hopeless=True)
    return Target(rolls.target(chance.base, parts), parts, hopeless=False)
