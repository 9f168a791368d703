"""A campaign's settings, its game sessions, and its end."""

import secrets
import threading
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.bulk import hidden
from campaigns.files import store
from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.live import hub
from campaigns.models import Audience, Campaign, GameSession
from rules.errors import Refused
from rules.text import name_key

# The server's automatic backup waits on this.
session_ended = threading.Event()


def change_settings(draft: Draft, **values: Any) -> None:
    draft.set(draft.campaign, **values)
    if draft.entry.changes:
        draft.record(Edit(), audience=Audience.PUBLIC)


def set_display_link(draft: Draft, wanted: bool) -> None:
    """A new link revokes the one before."""
    draft.set(draft.campaign, display_token=secrets.token_urlsafe(12) if wanted else "")
    draft.record(Edit(), audience=Audience.GM)
    draft.keep_quiet()


def close_session(draft: Draft, number: int) -> None:
    """The entry that ends a game session opens the next, so that it can be undone until that one ends."""
    campaign = draft.campaign
    if number != campaign.session_number:
        raise Refused(_("Session %(number)d has already ended.") % {"number": number})
    seq = draft.entry.seq
    draft.add(
        GameSession(
            campaign=campaign,
            number=number,
            first_seq=campaign.session_first_seq,
            last_seq=seq - 1,
            operation_id=campaign.operation_id,
        )
    )
    draft.set(campaign, session_number=number + 1, session_first_seq=seq)
    store.sweep(campaign)
    transaction.on_commit(session_ended.set)


def delete(campaign: Campaign, typed_name: str) -> None:
    if not campaign.archived:
        raise Refused(_("Archive the campaign first."), "name")
    if name_key(typed_name) != name_key(campaign.name):
        raise Refused(_("To delete it for good, type its name: %(name)s") % {"name": campaign.name}, "name")
    hidden.hide(campaign)
    hub.close_campaign(campaign.id)
    hidden.erase(campaign.id)
