from campaigns.models.device import Device
from campaigns.models.discord import DiscordChannel
from campaigns.models.entrance import Attempt, Invitation, Rejoin, SignInLink
from campaigns.models.handout import Attachment, Handout
from campaigns.models.journal import Entry, EntrySubject
from campaigns.models.operation import Operation
from campaigns.models.row import Audience, Row, new_id
from campaigns.models.stored_file import MediaType, StoredFile
from campaigns.models.table import Campaign, GameSession, Hidden, Role, Seat, SeatHolder
from campaigns.models.user import User

__all__ = [
    "Attachment",
    "Attempt",
    "Audience",
    "Campaign",
    "Device",
    "DiscordChannel",
    "Entry",
    "EntrySubject",
    "GameSession",
    "Handout",
    "Hidden",
    "Invitation",
    "MediaType",
    "Operation",
    "Rejoin",
    "Role",
    "Row",
    "Seat",
    "SeatHolder",
    "SignInLink",
    "StoredFile",
    "User",
    "new_id",
]
