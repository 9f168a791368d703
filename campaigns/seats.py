"""Starting a campaign, and who sits at its table."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.games import installed
from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.journal.writing import one_writer, write_as
from campaigns.live import hub
from campaigns.models import Audience, Campaign, Invitation, Rejoin, Role, Seat, SeatHolder, User
from campaigns.models.entrance import in_a_week, new_code
from campaigns.seat_facts import Joined, RejoinAnswered, SeatRemoved, SeatRenamed
from rules.errors import Refused
from rules.text import name_key

MOST_SEATS = 60
REJOIN_WAIT = timedelta(minutes=15)


@transaction.atomic
def start_campaign(user: User, name: str, game: str) -> Seat:
    if user.holdings.filter(seat__role=Role.GM, campaign__name=name, campaign__archived=False).exists():
        raise Refused(_("You already run a campaign called %(name)s.") % {"name": name}, "name")
    campaign = Campaign.objects.create(name=name, game=game, **installed()[game].starting_settings())
    Invitation.objects.create(campaign=campaign)
    seat = Seat.objects.create(campaign=campaign, name=user.name, role=Role.GM)
    SeatHolder.objects.create(campaign=campaign, seat=seat, user=user)
    return seat


def seated(campaign: Campaign) -> QuerySet[Seat]:
    return campaign.seats.filter(removed=False).order_by("role", "name")


def holds_seat(user: User, campaign_id: str) -> bool:
    return SeatHolder.objects.filter(user=user, campaign=campaign_id).exists()


def _name_is_taken(campaign: Campaign, name: str, but: Seat | None = None) -> bool:
    return any(name_key(seat.name) == name_key(name) and seat != but for seat in seated(campaign))


def _check_room_for(name: str, invitation: Invitation) -> None:
    if not invitation.takes_new_seats:
        raise Refused(_("This code takes no new players. Ask whoever runs your game."), "name")
    if seated(invitation.campaign).count() >= MOST_SEATS:
        raise Refused(_("A table has at most %(most)d seats.") % {"most": MOST_SEATS}, "name")
    if _name_is_taken(invitation.campaign, name):
        taken = _("Somebody at this table is already called %(name)s. If that is you, tap your name below.")
        raise Refused(taken % {"name": name}, "name")


def join(invitation: Invitation, user: User, name: str) -> Seat:
    """Joining twice gives the same seat."""
    campaign = invitation.campaign
    seat = Seat(campaign=campaign, name=name)

    def sit_down(draft: Draft) -> None:
        if holds_seat(user, campaign.id):
            return
        _check_room_for(name, invitation)
        # Not through the draft: undoing this must not delete the seat that entries name.
        seat.save()
        SeatHolder.objects.create(campaign=campaign, seat=seat, user=user)
        draft.record(Joined(name=name), audience=Audience.PUBLIC)

    return seat if write_as(seat, sit_down) else campaign.seats.get(holders__user=user)


def ask_to_rejoin(seat: Seat, user: User) -> Rejoin:
    """Asking twice keeps the digits that the GM may already be looking at."""
    with one_writer(), transaction.atomic():
        User.objects.select_for_update().get(id=user.id)
        if earlier := waiting_rejoins().filter(user=user, seat=seat).first():
            return earlier
        Rejoin.objects.filter(user=user).delete()
        hub.nudge(seat.campaign_id, "rejoin")
        return Rejoin.objects.create(seat=seat, user=user)


def waiting_rejoins() -> QuerySet[Rejoin]:
    recent = Rejoin.objects.filter(asked__gt=timezone.now() - REJOIN_WAIT, seat__removed=False)
    return recent.select_related("seat").order_by("asked")


def waiting_rejoin(user: User, campaign_id: str) -> Rejoin | None:
    return waiting_rejoins().filter(user=user, seat__campaign=campaign_id).first()


def approve_rejoin(draft: Draft, rejoin: Rejoin, keep_others: bool) -> None:
    """The other devices lose this seat and nothing else, so an undo gives it back to them."""
    seat, others = rejoin.seat, []
    draft.remove(rejoin)
    if not holds_seat(rejoin.user, draft.campaign.id):
        others = [] if keep_others else list(seat.holders.all())
        draft.remove(*others)
        draft.add(SeatHolder(campaign=draft.campaign, seat=seat, user=rejoin.user))
    answer = RejoinAnswered(name=seat.name, approved=True, others_signed_out=bool(others))
    draft.record(answer, audience=Audience.GM)


def turn_away(draft: Draft, rejoin: Rejoin) -> None:
    draft.remove(rejoin)
    draft.record(RejoinAnswered(name=rejoin.seat.name, approved=False), audience=Audience.GM)


def rename_seat(draft: Draft, seat: Seat, name: str) -> None:
    if _name_is_taken(draft.campaign, name, but=seat):
        raise Refused(_("Somebody at this table is already called %(name)s.") % {"name": name}, "name")
    if name != seat.name:
        draft.record(SeatRenamed(before=seat.name, name=name), audience=Audience.PUBLIC)
        draft.set(seat, name=name)


def remove_seat(draft: Draft, seat: Seat) -> None:
    """Its characters go to the GM, and the code that its player knows stops working."""
    if seat.role == Role.GM:
        raise Refused(_("Whoever runs the game cannot be removed."))
    for character in seat.characters.all():
        draft.set(character, seat_id=draft.seat.id)
    draft.remove(*seat.holders.all())
    draft.set(seat, removed=True)
    draft.set(draft.campaign.invitation, code=new_code())
    draft.record(SeatRemoved(name=seat.name, new_code=True), audience=Audience.PUBLIC)


def choose_dice(draft: Draft, own: bool) -> None:
    draft.set(draft.seat, own_dice=own)
    draft.record(Edit())
    draft.keep_quiet()


def change_invitation(draft: Draft, revoke: bool) -> None:
    """Revoking makes a new code; otherwise the same code takes new players for another week."""
    invitation = draft.campaign.invitation
    if revoke:
        draft.remove(invitation)
        draft.add(Invitation(campaign=draft.campaign))
    else:
        draft.set(invitation, expires=in_a_week())
    draft.record(Edit(), audience=Audience.GM)
    draft.keep_quiet()
