"""Starting a campaign, and who sits at its table."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.games import installed
from campaigns.journal.draft import Draft
from campaigns.journal.writing import write_as
from campaigns.live import hub
from campaigns.models import Audience, Campaign, Invitation, Rejoin, Role, Seat, SeatHolder, User
from campaigns.models.entrance import CODE_LENGTH, in_a_week
from rules.errors import Refused
from rules.text import name_key, plain

MOST_SEATS = 60
REJOIN_WAIT = timedelta(minutes=15)


@transaction.atomic
def start_campaign(user: User, name: str, game: str) -> Seat:
    if user.holdings.filter(seat__role=Role.GM, campaign__name=name, campaign__archived=False).exists():
        raise Refused(f"You already run a campaign called {name}.", "name")
    campaign = Campaign.objects.create(name=name, game=game, **installed()[game].starting_settings())
    Invitation.objects.create(campaign=campaign)
    seat = Seat.objects.create(campaign=campaign, name=user.name, role=Role.GM)
    SeatHolder.objects.create(campaign=campaign, seat=seat, user=user)
    return seat


def seated(campaign: Campaign) -> QuerySet[Seat]:
    return campaign.seats.filter(removed=False).order_by("role", "name")


def holds_seat(user: User, campaign_id: str) -> bool:
    return SeatHolder.objects.filter(user=user, campaign=campaign_id).exists()


def find_invitation(typed_code: str) -> Invitation:
    code = "".join(filter(str.isalnum, plain(typed_code[: 4 * CODE_LENGTH]))).upper()
    invitation = (
        Invitation.objects.select_related("campaign").filter(code=code, campaign__archived=False).first()
    )
    if invitation is None:
        raise Refused("No table has that code. Check it with whoever runs your game.", "code")
    return invitation


def _check_name_is_free(campaign: Campaign, name: str, hint: str = "", but: Seat | None = None) -> None:
    if any(name_key(seat.name) == name_key(name) and seat != but for seat in seated(campaign)):
        raise Refused(f"Somebody at this table is already called {name}.{hint}", "name")


def join(invitation: Invitation, user: User, name: str) -> Seat:
    campaign = invitation.campaign
    seat = Seat(campaign=campaign, name=name)

    def sit_down(draft: Draft) -> None:
        if not invitation.takes_new_seats:
            raise Refused(
                f"This code takes no new players. The {campaign.gm_title} can open it again.", "name"
            )
        if seated(campaign).count() >= MOST_SEATS:
            raise Refused(f"A table has at most {MOST_SEATS} seats.", "name")
        _check_name_is_free(campaign, name, " If that is you, tap your name below.")
        # Not through the draft: undoing this must not delete the seat that entries name.
        seat.save()
        SeatHolder.objects.create(campaign=campaign, seat=seat, user=user)
        draft.record("joined", audience=Audience.PUBLIC, what=f"{name} joined the table")

    write_as(seat, sit_down)
    return seat


def ask_to_rejoin(seat: Seat, user: User) -> Rejoin:
    Rejoin.objects.filter(user=user).delete()
    rejoin = Rejoin.objects.create(seat=seat, user=user)
    hub.nudge(seat.campaign_id, "rejoin")
    return rejoin


def waiting_rejoins() -> QuerySet[Rejoin]:
    recent = Rejoin.objects.filter(asked__gt=timezone.now() - REJOIN_WAIT, seat__removed=False)
    return recent.select_related("seat").order_by("asked")


def answer_rejoin(draft: Draft, rejoin: Rejoin, approve: bool) -> None:
    draft.remove(rejoin)
    if approve and not holds_seat(rejoin.user, draft.campaign.id):
        draft.add(SeatHolder(campaign=draft.campaign, seat=rejoin.seat, user=rejoin.user))
    verdict = "approved" if approve else "turned away"
    draft.record("notice", audience=Audience.GM, what=f"A new device for {rejoin.seat.name} was {verdict}")


def rename_seat(draft: Draft, seat: Seat, name: str) -> None:
    _check_name_is_free(draft.campaign, name, but=seat)
    if name != seat.name:
        draft.record("notice", audience=Audience.PUBLIC, what=f"{seat.name} is now called {name}")
        draft.set(seat, name=name)


def remove_seat(draft: Draft, seat: Seat) -> None:
    """Its characters stay, to be handed over or claimed."""
    if seat.role == Role.GM:
        raise Refused(f"The {draft.campaign.gm_title}’s seat cannot be removed.")
    for character in seat.characters.all():
        draft.set(character, seat_id=None)
    draft.remove(*seat.holders.all())
    draft.set(seat, removed=True)
    draft.record("notice", audience=Audience.PUBLIC, what=f"{seat.name} left the table")


def choose_dice(draft: Draft, own: bool) -> None:
    draft.set(draft.seat, own_dice=own)
    draft.record("edit")
    draft.keep_quiet()


def change_invitation(draft: Draft, revoke: bool) -> None:
    """Revoking makes a new code; otherwise the same code takes new players for another week."""
    invitation = draft.campaign.invitation
    if revoke:
        draft.remove(invitation)
        draft.add(Invitation(campaign=draft.campaign))
    else:
        draft.set(invitation, expires=in_a_week())
    draft.record("edit", audience=Audience.GM)
    draft.keep_quiet()
