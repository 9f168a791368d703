"""A task that the GM sets for several characters: called for, rolled in secret, or judged without a roll."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.facts import Stored
from campaigns.viewer import Viewer
from games.percentile.combat.able import called_on, require_able
from games.percentile.skills import chances, rolling
from games.percentile.skills.facts import Barred, Judged, SkillRoll, Try
from games.percentile.skills.marks import mark_failure
from games.percentile.skills.terms import Hindrance, Task, terms_for, verdict
from games.percentile.skills.throws import Note, aim_in_words, throw
from rolls import calls, secrecy
from rolls.models import Ask
from rules.errors import Refused
from rules.percentile.ability import activity_of
from rules.percentile.rolls import Modifier
from rules.text import signed
from sheets.models import Character


class AskedRoll(Stored):
    """The terms of an ask that can be answered. Those of one that cannot are its `Hindrance`."""

    key: str
    modifiers: list[Modifier]
    note: Note | None


class TaskCall(calls.Call):
    KIND = "task-call"

    key: str
    name: str
    modifier: int = 0

    def title(self) -> str:
        task = chances.label_of(self.key, self.name)
        return f"{task} {signed(self.modifier)}" if self.modifier else task

    def prompt(self, ask: Ask, viewer: Viewer) -> calls.Prompt:
        asked = AskedRoll.model_validate(ask.terms)
        chance = chances.usable(ask.character, asked.key)
        require_able(ask.character, activity_of(chance.kind))
        title, aim = aim_in_words(viewer, chance, chances.target(ask.character, chance, asked.modifiers))
        return calls.Prompt(title, " · ".join(str(words) for words in (aim, asked.note) if words))

    def answer(self, draft: Draft, ask: Ask, choices: Any) -> None:
        asked = AskedRoll.model_validate(ask.terms)
        rolling.roll(draft, ask.character, asked.key, asked.modifiers, note=asked.note)

    def hindrance(self, ask: Ask) -> str:
        return Hindrance.model_validate(ask.terms).in_words(ask.character.name)


FACTS = (TaskCall,)


def call_for(draft: Draft, characters: Sequence[Character], task: Task) -> None:
    call = TaskCall(key=task.key, name=task.name, modifier=task.modifier, reason=task.reason)
    calls.make(draft, call, [_ask(character, task) for character in called_on(characters)])


def _ask(character: Character, task: Task) -> Ask:
    terms = terms_for(character, task)
    if isinstance(terms, Hindrance):
        return Ask(character=character, hindrance=terms.why, terms=terms.model_dump(mode="json"))
    asked = AskedRoll(key=terms.chance.key, modifiers=terms.modifiers, note=terms.note)
    return Ask(character=character, terms=asked.model_dump(mode="json"))


def roll_in_secret(draft: Draft, characters: Sequence[Character], task: Task) -> None:
    throws, rolled_for, barred = [], [], []
    for character in characters:
        terms = terms_for(character, task)
        if isinstance(terms, Hindrance):
            barred.append(Barred(who=character.name, hindrance=terms))
            continue
        throws.append(throw(draft, character, terms.chance, terms.modifiers, secret=True, note=terms.note))
        rolled_for.append(character)
    if not throws:
        raise Refused(" ".join(map(str, barred)))
    roll = SkillRoll(key=task.key, name=task.name, throws=throws, barred=barred, reason=task.reason)
    secrecy.record_roll(draft, roll, rolled_for, True)


def judge(draft: Draft, characters: Sequence[Character], task: Task, needs: int, challenging: bool) -> None:
    """Without a roll. `needs` is a rating or, for a stat, its level."""
    if task.key in (chances.SAN, chances.LUCK):
        raise Refused(_("%(task)s is always rolled.") % {"task": task.label}, "needs")
    characters = called_on(characters)
    tries = [_try(draft, character, task, needs, challenging) for character in characters]
    judged = Judged(
        key=task.key, name=task.name, needs=needs, modifier=task.modifier, reason=task.reason, tries=tries
    )
    draft.record(judged, *characters)


def _try(draft: Draft, character: Character, task: Task, needs: int, challenging: bool) -> Try:
    result = verdict(character, task, needs)
    tried = Try(character=character.id, has=result.has, managed=result.managed)
    if result.terms is None:
        return tried
    chance = result.terms.chance
    if result.terms.note:
        tried.note, tried.used_key, tried.used_name = result.terms.note, chance.key, chance.name
    if challenging and chance.rating and not result.managed:
        tried.marked = mark_failure(draft, character, chance.rating)
    return tried


def fall_short(draft: Draft, character: Character, key: str) -> None:
    """A player's own word that they tried a task without a roll, and failed."""
    require_able(character)
    chance = chances.usable(character, key)
    marked = chance.rating is not None and mark_failure(draft, character, chance.rating)
    tried = Try(character=character.id, has=chance.base, managed=False, marked=marked)
    draft.record(Judged(key=key, name=chance.name, needs=None, tries=[tried]), character)
