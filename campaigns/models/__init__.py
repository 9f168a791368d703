from campaigns.models.journal import Audience, Entry, EntrySubject
from campaigns.models.row import Row, new_id
from campaigns.models.table import Campaign, Game, GameSession, Role, Seat, SeatHolder
from campaigns.models.user import User

__all__ = [
    "Audience",
    "Campaign",
    "Entry",
    "EntrySubject",
    "Game",
    "GameSession",
    "Role",
    "Row",
    "Seat",
    "SeatHolder",
    "User",
    "new_id",
]
