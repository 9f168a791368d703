"""A task that the GM sets for several characters: called for, rolled in secret, or judged without a roll."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, grouped, kind
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.skills import chances, rolling
from games.percentile.skills.chances import Chance
from games.percentile.skills.marks import mark_failure
from games.percentile.skills.throws import aim_in_words, throw
from rolls import calls, secrecy
from rolls.models import Ask
from rules.errors import Refused
from rules.percentile.improvement import manages_without_roll
from rules.percentile.rolls import Modifier
from rules.percentile.skills import family_key
from rules.percentile.stats import STATS
from rules.text import signed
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


@dataclass(frozen=True)
class Terms:
    """How one character meets a task."""

    chance: Chance
    modifiers: list[Modifier]
    note: str = ""


def terms_for(character: Character, task: Task) -> Terms:
    """Refuses, with the reason, where the character cannot try."""
    modifiers = [Modifier(task.modifier)]
    if near := task.near_types.get(character.id):
        if family_key(near) != family_key(task.key):
            raise Refused("A near type must be a type of the same skill.")
        return Terms(chances.usable(character, near), modifiers, f"Near enough to {task.name}")
    try:
        return Terms(chances.usable(character, task.key), modifiers)
    except Refused:
        if not task.key.startswith(chances.TRAINING):
            if task.key.isupper():
                raise
            raise Refused(f"{task.name} is at 0, so {character.name} cannot try it.") from None
    lacking = f"Without training in {task.name}"
    match task.price:
        case Price.LOWER_CHANCE:
            return Terms(
                chances.usable(character, task.uses),
                [*modifiers, Modifier(-abs(task.penalty), "untrained")],
                lacking,
            )
        case Price.STAT_TEST:
            return Terms(chances.usable(character, task.stat), modifiers, lacking)
        case Price.DRAWBACK:
            return Terms(chances.usable(character, task.uses), modifiers, f"{lacking}: {task.drawback}")
    raise Refused(f"{lacking}, {character.name} has no chance.")


def call_for(draft: Draft, characters: Sequence[Character], task: Task) -> None:
    asks = []
    for character in characters:
        ask = Ask(character=character, kind="d100")
        try:
            terms = terms_for(character, task)
        except Refused as refusal:
            ask.hindrance = str(refusal)
        else:
            modifiers = [[each.amount, each.reason] for each in terms.modifiers]
            ask.terms = {"key": terms.chance.key, "modifiers": modifiers, "note": terms.note}
        asks.append(ask)
    calls.call(
        draft, f"{task.name} {signed(task.modifier)}" if task.modifier else task.name, task.reason, asks
    )


def _modifiers(ask: Ask) -> list[Modifier]:
    return [Modifier(*each) for each in ask.terms["modifiers"]]


def _prompt(ask: Ask, viewer: Viewer) -> calls.Prompt:
    chance = chances.usable(ask.character, ask.terms["key"])
    title, aim = aim_in_words(viewer, chance, chances.target(ask.character, chance, _modifiers(ask)))
    return calls.Prompt(title, " · ".join(filter(None, [aim, ask.terms["note"]])))


def _answer(draft: Draft, ask: Ask, choices: Any) -> None:
    rolling.roll(draft, ask.character, ask.terms["key"], _modifiers(ask), note=ask.terms["note"])


calls.CALL_KINDS["d100"] = calls.CallKind(_prompt, _answer)


def roll_in_secret(draft: Draft, characters: Sequence[Character], task: Task) -> None:
    throws, rolled_for, hindrances = [], [], []
    for character in characters:
        try:
            terms = terms_for(character, task)
        except Refused as refusal:
            hindrances.append(str(refusal))
        else:
            throws.append(
                throw(draft, character, terms.chance, terms.modifiers, secret=True, note=terms.note)
            )
            rolled_for.append(character)
    if not throws:
        raise Refused(" ".join(hindrances))
    secrecy.record_roll(draft, "roll", rolled_for, True, name=task.name, throws=throws, reason=task.reason)


def judge(draft: Draft, characters: Sequence[Character], task: Task, needs: int, challenging: bool) -> None:
    """Without a roll. `needs` is a rating or, for a stat, its level."""
    if task.key in (chances.SAN, chances.LUCK):
        raise Refused(f"{task.name} is always rolled.", "needs")
    tries = []
    for character in characters:
        try:
            terms = terms_for(character, task)
        except Refused:
            tries.append({"character": character.id, "has": 0, "managed": False, "marked": False})
            continue
        chance = terms.chance
        untrained = sum(each.amount for each in terms.modifiers if each.reason)
        has = max(0, chance.base + untrained) if task.key not in STATS else chance.base // 5
        managed = manages_without_roll(has, needs)
        marked = (
            not managed
            and challenging
            and chance.rating is not None
            and mark_failure(draft, character, chance.rating)
        )
        note = terms.note and f"{chance.name}. {terms.note}"
        tries.append(
            {"character": character.id, "has": has, "managed": managed, "marked": marked, "note": note}
        )
    draft.record("task", *characters, name=task.name, needs=needs, tries=tries)


def fall_short(draft: Draft, character: Character, key: str) -> None:
    """A player's own word that they tried a task without a roll, and failed."""
    chance = chances.usable(character, key)
    marked = chance.rating is not None and mark_failure(draft, character, chance.rating)
    tried = {"character": character.id, "has": chance.base, "managed": False, "marked": marked}
    draft.record("task", character, name=chance.name, needs=None, tries=[tried])


@kind("task", is_result=True)
def describe_task(entry: Entry, viewer: Viewer) -> Line:
    needs = entry.data["needs"] if viewer.is_gm else None
    what = f"{entry.data['name']}, no roll"
    lines = [
        Line(
            what,
            entry.names[tried["character"]],
            "Managed" if tried["managed"] else "Fell short",
            "—",
            "good" if tried["managed"] else "bad",
            [f"needs {needs}, has {tried['has']}"] * (needs is not None) + ["box marked"] * tried["marked"],
            [tried["note"]] if tried.get("note") else [],
        )
        for tried in entry.data["tries"]
        if viewer.plays(tried["character"])
    ]
    return grouped(what, lines)
