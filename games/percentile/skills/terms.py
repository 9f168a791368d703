"""How each character meets a task: with the skill itself, a near type, at a price, or not at all."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.facts import Stored
from games.percentile.combat.able import bar_to
from games.percentile.skills import chances
from games.percentile.skills.chances import TRAINING, Chance, label_of
from games.percentile.skills.throws import Note
from rules.errors import Refused
from rules.percentile.ability import Bar, activity_of
from rules.percentile.conditions import RollKind
from rules.percentile.improvement import manages_without_roll
from rules.percentile.rolls import Modifier, Reason
from rules.percentile.skills import family_key
from rules.percentile.stats import STATS, level_of
from sheets.models import Character


class Price(StrEnum):
    """What it costs to lack the special training that a task needs."""

    NO_CHANCE = "no-chance"
    LOWER_CHANCE = "lower-chance"
    STAT_TEST = "stat-test"
    DRAWBACK = "drawback"


@dataclass(frozen=True)
class Task:
    key: str
    name: str
    modifier: int = 0
    reason: str = ""
    near_types: dict[str, str] = field(default_factory=dict)  # character id to the rating key allowed instead
    uses: str = ""  # the stat or skill behind a special training
    price: str = Price.NO_CHANCE
    penalty: int = 0
    stat: str = ""
    drawback: str = ""

    @property
    def label(self) -> str:
        return label_of(self.key, self.name)


@dataclass(frozen=True)
class Terms:
    chance: Chance
    modifiers: list[Modifier]
    note: Note | None = None


class Hindrance(Stored):
    """Why a character cannot try. `key` and `name` are of what they lack."""

    why: Literal["at-zero", "untrained", "missing"] | Bar
    key: str
    name: str

    def in_words(self, who: str) -> str:
        if isinstance(self.why, Bar):
            return self.why.in_words(who)
        if self.why == "at-zero":
            words = _("%(skill)s is at 0, so %(name)s cannot try it.")
        elif self.why == "untrained":
            words = _("Without training in %(skill)s, %(name)s has no chance.")
        else:
            words = _("%(name)s does not have %(skill)s.")
        return words % {"name": who, "skill": label_of(self.key, self.name)}


def terms_for(character: Character, task: Task) -> Terms | Hindrance:
    modifiers = [Modifier(task.modifier)] if task.modifier else []
    if near := task.near_types.get(character.id):
        if family_key(near) != family_key(task.key):
            raise Refused(_("A near type must be a type of the same skill."))
        return _trying(character, near, modifiers, Note(why="near-type", key=task.key, name=task.name))
    if not task.key.startswith(TRAINING) or is_trained(character, task):
        return _trying(character, task.key, modifiers, name=task.name)
    untrained = Note(why="untrained", key=task.key, name=task.name)
    match task.price:
        case Price.LOWER_CHANCE:
            penalty = Modifier(-abs(task.penalty), Reason.UNTRAINED)
            return _trying(character, task.uses, [*modifiers, penalty], untrained)
        case Price.STAT_TEST:
            return _trying(character, task.stat, modifiers, untrained)
        case Price.DRAWBACK:
            untrained.drawback = task.drawback
            return _trying(character, task.uses, modifiers, untrained)
    return Hindrance(why="untrained", key=task.key, name=task.name)


def is_trained(character: Character, task: Task) -> bool:
    """A rare dialect of one language is no help with that of another."""
    chance = chances.held(character, task.key)
    if chance is None or chance.rating is None:
        return chance is not None
    own = chance.rating.key
    return own == task.uses or family_key(own) != family_key(task.uses) or task.uses == family_key(own)


def _trying(
    character: Character, key: str, modifiers: list[Modifier], note: Note | None = None, name: str = ""
) -> Terms | Hindrance:
    chance = chances.held(character, key)
    if chance is None and (key in STATS or key == chances.SAN):
        return Hindrance(why="missing", key="", name=key)
    if chance is None:
        return Hindrance(why="at-zero", key=key, name=name or chances.name_among(character.campaign_id, key))
    if chance.kind == RollKind.SKILL and not chance.base:
        return Hindrance(why="at-zero", key=key, name=chance.name)
    if bar := bar_to(character, activity_of(chance.kind)):
        return Hindrance(why=bar, key=key, name=chance.name)
    return Terms(chance, modifiers, note)


@dataclass(frozen=True)
class Verdict:
    """A task without a roll. The panel's preview and the journal both show this one."""

    has: int  # with the modifiers: a rating or, for a stat, its level
    managed: bool
    terms: Terms | None = None


def verdict(character: Character, task: Task, needs: int) -> Verdict:
    terms = terms_for(character, task)
    if isinstance(terms, Hindrance):
        return Verdict(0, managed=False)
    has = max(0, terms.chance.base + sum(modifier.amount for modifier in terms.modifiers))
    if task.key in STATS:
        has = level_of(has)
    return Verdict(has, manages_without_roll(has, needs), terms)
