"""What the players call a foe, and whether they know that it is there."""

from django.db.models import Max

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Audience
from rolls.models import Fighter
from sheets.models import Character


def next_number(character: Character) -> int:
    """Foes are numbered as they are seen, so that no gap tells of a hidden one."""
    namesakes = Fighter.objects.filter(
        fight__campaign=character.campaign_id, character__alias=character.alias
    )
    return (namesakes.exclude(character=character).aggregate(most=Max("number"))["most"] or 0) + 1


def show(draft: Draft, character: Character) -> int:
    """Gives their number among their namesakes, which is 0 outside a fight."""
    draft.set(character, hidden=False)
    fighter = Fighter.objects.filter(character=character).first() if character.is_npc else None
    if fighter is None:
        return 0
    draft.set(fighter, number=fighter.number or next_number(character))
    return fighter.number


def disguise(draft: Draft, character: Character, alias: str, hidden: bool) -> None:
    if alias != character.alias:
        draft.set(character, alias=alias)
        for fighter in Fighter.objects.filter(character=character):
            draft.set(fighter, number=0)
    if hidden:
        draft.set(character, hidden=True)
    else:
        show(draft, character)
    if draft.entry.changes:
        draft.record(Edit(), character, audience=Audience.GM)


def is_seen(character: Character) -> bool:
    return not character.hidden and Fighter.objects.filter(character=character).exists()
