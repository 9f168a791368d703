"""Who holds a character, and whether it is in play."""

from django.db.models import QuerySet

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Campaign, Role, Row, Seat
from rules.errors import Refused
from sheets.models import Character


def claimable(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(seat=None, is_npc=False, retired=False)


def claim(draft: Draft, character_id: str) -> Character:
    character = claimable(draft.campaign).filter(id=character_id).first()
    if character is None:
        raise Refused("Somebody else has just taken that one.")
    hand_over(draft, character, draft.seat)
    return character


def hand_over(draft: Draft, character: Character, seat: Seat | None) -> None:
    """The GM's own seat holds a character that is played on paper, so that nobody claims it."""
    if character.is_npc:
        raise Refused("An NPC cannot be given to a player.")
    if character.seat_id == (seat.id if seat else None):
        return
    draft.set(character, seat_id=seat.id if seat else None)
    if seat is None:
        what = f"{character.name} is free to claim"
    elif seat.role == Role.GM:
        what = f"{character.name} is played on paper"
    else:
        what = f"{seat.name} plays {character.name}"
    draft.record("notice", character, audience=Audience.PUBLIC, what=what)


def set_retired(draft: Draft, character: Character, retired: bool) -> None:
    if character.retired != retired:
        draft.set(character, retired=retired)
        what = f"{character.name} {'retired' if retired else 'is back in play'}"
        draft.record(
            "notice", character, audience=Audience.GM if character.is_npc else Audience.PUBLIC, what=what
        )


def set_in_scene(draft: Draft, character: Character, present: bool) -> None:
    draft.set(character, in_scene=present)
    draft.record("edit", character, audience=Audience.GM)
    draft.keep_quiet()


def delete_npc(draft: Draft, character: Character) -> None:
    if not character.is_npc:
        raise Refused("Only NPCs can be deleted. Retire a player’s character instead.")
    draft.record("notice", character, what=f"{character.name} deleted")
    draft.remove(character)


def edit(draft: Draft, character: Character, row: Row, **values: object) -> None:
    """Plain changes to one row of a sheet, which their before and after explain."""
    draft.set(row, **values)
    if draft.entry.changes:
        draft.record("edit", character)


def remove_row(draft: Draft, character: Character, row: Row) -> None:
    draft.remove(row)
    draft.record("edit", character)
