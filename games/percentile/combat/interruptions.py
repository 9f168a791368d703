"""An attack does not wait for somebody who has fallen, or who has left."""

from collections.abc import Sequence
from functools import partial

from campaigns.journal.changes import changes_to
from campaigns.journal.draft import Draft
from campaigns.models import Entry
from games.percentile.combat import exchanges
from games.percentile.combat.able import condition_of
from games.percentile.operatives.topics import TOPICS
from rolls.models import WaitingAttack
from rules.percentile.ability import Activity
from sheets.access import any_held
from sheets.models import Character, Operative


def settle_attacks(draft: Draft, entries: Sequence[Entry]) -> None:
    """Runs after every action."""
    changes = [change for entry in entries for change in entry.changes]
    left = {each["id"] for each in changes_to(Character, changes, "retired") if each["after"]}
    left |= {each["id"] for each in changes_to(Character, changes, "in_scene") if not each["after"]}
    shaken = {each["subject"] for each in filter(TOPICS["condition"], changes)}
    shaken |= {each["subject"] for each in changes_to(Operative, changes)}
    if not (left or shaken) or not any_held(WaitingAttack, draft.campaign):
        return
    # What this very action left waiting, as an undo may, is meant to wait.
    meant = [each["id"] for each in changes_to(WaitingAttack, changes)]
    rows = WaitingAttack.objects.filter(character__in=left | shaken).exclude(id__in=meant)
    for row in rows.select_related("character__operative").order_by("entry__seq"):
        has_left = row.character_id in left
        if has_left or not condition_of(row.character).can(Activity.DEFEND):
            draft.then(partial(exchanges.stop_waiting, waiting_id=row.id, has_left=has_left))
