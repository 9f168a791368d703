"""Who holds a character, and whether it is in play."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.journal.facts import Fact
from campaigns.models import Audience, Campaign, Role, Row, Seat
from campaigns.viewer import Viewer
from rules.errors import Refused
from sheets.access import living
from sheets.facts import CharacterNotice, HandedOver
from sheets.models import Character


def claimable(campaign: Campaign) -> QuerySet[Character]:
    return living(Viewer(campaign, None), campaign.characters.filter(seat=None, is_npc=False, retired=False))


def claim(draft: Draft, character_id: str) -> Character:
    character = claimable(draft.campaign).filter(id=character_id).first()
    if character is None:
        raise Refused(_("Somebody else has just taken that one."))
    hand_over(draft, character, draft.seat)
    return character


def hand_over(draft: Draft, character: Character, seat: Seat | None) -> None:
    """The GM's own seat holds a character that is played on paper, so that nobody claims it."""
    if character.is_npc:
        raise Refused(_("An NPC cannot be given to a player."))
    if character.seat_id == (seat.id if seat else None):
        return
    if character.held_ready:
        draft.set(character, hidden=False, retired=False)
    draft.set(character, seat_id=seat.id if seat else None)
    fact: Fact
    if seat is None:
        fact = CharacterNotice(name=character.name, now="free")
    elif seat.role == Role.GM:
        fact = CharacterNotice(name=character.name, now="on-paper")
    else:
        fact = HandedOver(name=character.name, player=seat.name)
    draft.record(fact, character, audience=Audience.PUBLIC)


def hold_ready(draft: Draft, character: Character) -> None:
    if character.held_ready:
        return
    if not claimable(draft.campaign).filter(id=character.id).exists():
        raise Refused(_("%(name)s is not free to claim, so cannot be held back.") % {"name": character.name})
    draft.set(character, hidden=True, retired=True)
    draft.record(CharacterNotice(name=character.name, now="held"), character, audience=Audience.PUBLIC)


def offer(draft: Draft, character: Character) -> None:
    if character.held_ready:
        draft.set(character, hidden=False, retired=False)
        draft.record(CharacterNotice(name=character.name, now="free"), character, audience=Audience.PUBLIC)


def set_retired(draft: Draft, character: Character, retired: bool) -> None:
    if character.held_ready and not retired:
        offer(draft, character)
    elif character.retired != retired:
        draft.set(character, retired=retired)
        fact = CharacterNotice(name=character.name, now="retired" if retired else "in-play")
        draft.record(fact, character, audience=Audience.GM if character.is_npc else Audience.PUBLIC)


def delete_npc(draft: Draft, character: Character) -> None:
    if not character.is_npc:
        raise Refused(_("Only NPCs can be deleted. Retire a player’s character instead."))
    draft.record(CharacterNotice(name=character.name, now="deleted"), character)
    draft.remove(character)


def edit(draft: Draft, character: Character, row: Row, **values: object) -> None:
    """Plain changes to one row of a sheet, which their before and after explain."""
    draft.set(row, **values)
    if changes := draft.entry.changes:
        of_san_alone = all(change["audience"] == Audience.SANITY for change in changes)
        draft.record(Edit(), character, audience=Audience.SANITY if of_san_alone else Audience.OWNER)


def remove_row(draft: Draft, character: Character, row: Row) -> None:
    draft.remove(row)
    draft.record(Edit(), character)
