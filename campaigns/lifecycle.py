"""A campaign's settings, its game sessions, and its end."""

import secrets
from typing import Any

from django.db import transaction

from campaigns.journal.draft import Draft
from campaigns.journal.writing import one_writer
from campaigns.live import hub
from campaigns.models import Audience, Campaign, GameSession
from rules.errors import Refused
from rules.text import name_key


def change_settings(draft: Draft, **values: Any) -> None:
    draft.set(draft.campaign, **values)
    if draft.entry.changes:
        draft.record("edit", audience=Audience.PUBLIC)


def set_display_link(draft: Draft, wanted: bool) -> None:
    """A new link revokes the one before."""
    draft.set(draft.campaign, display_token=secrets.token_urlsafe(12) if wanted else "")
    draft.record("edit", audience=Audience.GM)
    draft.keep_quiet()


def close_session(draft: Draft, number: int) -> None:
    """The entry that ends a game session opens the next, so that it can be undone until that one ends."""
    campaign = draft.campaign
    if number != campaign.session_number:
        raise Refused(f"Session {number} has already ended.")
    seq = draft.entry.seq
    draft.add(
        GameSession(campaign=campaign, number=number, first_seq=campaign.session_first_seq, last_seq=seq - 1)
    )
    draft.set(campaign, session_number=number + 1, session_first_seq=seq)


def delete(campaign: Campaign, typed_name: str) -> None:
    if not campaign.archived:
        raise Refused("Archive the campaign first.", "name")
    if name_key(typed_name) != name_key(campaign.name):
        raise Refused(f"To delete it for good, type its name: {campaign.name}", "name")
    campaign_id = campaign.id
    with one_writer(), transaction.atomic():
        campaign.delete()
    hub.close_campaign(campaign_id)
