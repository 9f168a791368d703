"""A tap on a skill answers whatever waits for that skill: an attack, or else the Administrator's call."""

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
    if not select(_ANYTHING_WAITS, character.id, character.id):
        return False
    return defend_with_skill(draft, character, key, modifier) or _answer_call(draft, character, key, modifier)


def _answer_call(draft: Draft, character: Character, key: str, modifier: int) -> bool:
    """On the call's terms. With a modifier that the call does not have, some other roll is meant."""
    for ask in calls.waiting(draft.viewer).filter(character=character, hindrance=""):
        call = ask.call.fact
        if isinstance(call, TaskCall) and ask.terms["key"] == key and modifier in (0, call.modifier):
            calls.answer(draft, ask, {})
            return True
    return False
