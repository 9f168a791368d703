"""An operation with notes, for each game's sample campaign."""

from collections.abc import Mapping
from functools import partial

from campaigns import operations
from campaigns.journal.writing import write_as
from campaigns.models import Campaign, Operation, Role, Seat
from screens import greeting
from sheets import case_notes, notes


def begin_operation(gm: Seat, name: str, titled_notes: Mapping[str, str], party_page: str) -> Operation:
    write_as(gm, partial(operations.add, name=name))
    operation = gm.campaign.operations.get(name=name)
    write_as(gm, partial(operations.play, operation=operation))
    for title, text in titled_notes.items():
        write_as(gm, partial(case_notes.add, title=title, operation=operation))
        write_as(gm, partial(notes.save, note=operation.notes.get(title=title), text=text))
    write_as(gm, partial(notes.save, note=case_notes.party_page(gm.campaign), text=party_page))
    return operation


def tell_previously(gm: Seat, text: str) -> None:
    """The running game session is well under way, so the players have put the greeting away."""
    campaign = Campaign.objects.get(id=gm.campaign_id)
    last = campaign.session_number - 1
    write_as(gm, partial(notes.save, note=case_notes.previously(campaign, last), text=text))
    write_as(gm, partial(case_notes.tell, session=last))
    for seat in campaign.seats.filter(role=Role.PLAYER):
        write_as(seat, partial(greeting.put_away, session=last))
