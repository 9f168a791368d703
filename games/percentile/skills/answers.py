"""A tap on a skill answers whatever waits for that skill: an attack, or else the Administrator's call.

It cannot answer what came after it, though it may reach the server later. Done again with corrected dice,
it answers just what it answered before.
"""

from campaigns.journal.draft import Draft
from campaigns.prepared import select
from games.percentile.combat.exchanges import defend_with_skill
from games.percentile.skills.tasks import TaskCall
from rolls import calls
from rolls.models import Ask, WaitingAttack
from sheets.models import Character

# Every roll asks this, and mostly nothing waits.
_ANYTHING_WAITS = f"""
    SELECT 1 FROM {WaitingAttack._meta.db_table} WHERE character_id = %s UNION ALL
    SELECT 1 FROM {Ask._meta.db_table} WHERE character_id = %s AND answer_id IS NULL AND NOT closed
"""


def answer_with(draft: Draft, character: Character, key: str, modifier: int) -> bool:
    """Whether anything was answered."""
    if not (draft.corrects or select(_ANYTHING_WAITS, character.id, character.id)):
        return False
    return defend_with_skill(draft, character, key, modifier) or _answer_call(draft, character, key, modifier)


def _answer_call(draft: Draft, character: Character, key: str, modifier: int) -> bool:
    """On the call's terms. With a modifier that the call does not have, some other roll is meant."""
    for ask in calls.known_to_tap(draft, character):
        call = ask.call.fact
        if isinstance(call, TaskCall) and ask.terms["key"] == key and modifier in (0, call.modifier):
            calls.answer(draft, ask, {})
            return True
    return False
