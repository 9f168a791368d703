"""An attack does not wait for somebody who has fallen, or who has left, nor beyond the end of the fight."""

from collections.abc import Sequence
from functools import partial

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.draft import Draft
from campaigns.journal.watching import Watcher
from campaigns.models import Entry
from games.percentile.combat import exchanges
from games.percentile.combat.able import condition_of
from games.percentile.operatives.topics import TOPICS
from rolls.models import WaitingAttack
from rolls.turns.facts import FightEnded
from rules.percentile.ability import Activity
from sheets.access import any_held
from sheets.models import Character, Operative


def _left(changes: Sequence[Change]) -> set[str]:
    retired = {each["id"] for each in changes_to(Character, changes, "retired") if each["after"]}
    return retired | {each["id"] for each in changes_to(Character, changes, "in_scene") if not each["after"]}


def _shaken(changes: Sequence[Change]) -> set[str]:
    telling = [*filter(TOPICS["condition"], changes), *changes_to(Operative, changes)]
    return {each["subject"] for each in telling}


def _interrupted(entry: Entry) -> set[str]:
    return _left(entry.changes) | _shaken(entry.changes)


def _may_interrupt(entry: Entry) -> bool:
    return entry.kind == FightEnded.KIND or bool(entry.changes and _interrupted(entry))


def _settle_attacks(draft: Draft, entries: Sequence[Entry]) -> None:
    if not any_held(WaitingAttack, draft.campaign):
        return
    if ended := next((entry for entry in entries if entry.kind == FightEnded.KIND), None):
        _call_all_off(draft, ended)
    else:
        _settle_the_interrupted(draft, entries)


def _call_all_off(draft: Draft, ended: Entry) -> None:
    for row in WaitingAttack.objects.filter(character__campaign=draft.campaign).order_by("entry__seq"):
        draft.then(partial(exchanges.stop_waiting, waiting_id=row.id, cause=ended, fight_is_over=True))


def _settle_the_interrupted(draft: Draft, entries: Sequence[Entry]) -> None:
    changes = [change for entry in entries for change in entry.changes]
    left = _left(changes)
    causes = {subject: entry for entry in reversed(entries) for subject in _interrupted(entry)}
    # What this very action left waiting, as an undo may, is meant to wait.
    meant = [each["id"] for each in changes_to(WaitingAttack, changes)]
    rows = WaitingAttack.objects.filter(character__in=causes).exclude(id__in=meant)
    for row in rows.select_related("character__operative").order_by("entry__seq"):
        has_left = row.character_id in left
        if has_left or not condition_of(row.character).can(Activity.DEFEND):
            cause = causes[row.character_id]
            draft.then(partial(exchanges.stop_waiting, waiting_id=row.id, has_left=has_left, cause=cause))


WATCHER = Watcher(_may_interrupt, _settle_attacks)
