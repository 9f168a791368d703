from campaigns.models.device import Device
from campaigns.models.entrance import Attempt, Invitation, Rejoin, SignInLink
from campaigns.models.journal import Entry, EntrySubject
from campaigns.models.row import Audience, Row, new_id
from campaigns.models.table import Campaign, GameSession, Role, Seat, SeatHolder
from campaigns.models.user import User

__all__ = [
    "Attempt",
    "Audience",
    "Campaign",
    "Device",
    "Entry",
    "EntrySubject",
    "GameSession",
    "Invitation",
    "Rejoin",
    "Role",
    "Row",
    "Seat",
    "SeatHolder",
    "SignInLink",
    "User",
    "new_id",
]
