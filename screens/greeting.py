"""The recap of the last game session greets each player, until they have read it or put it away."""

from datetime import timedelta
from html import unescape
from typing import Any

from django.utils import timezone
from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from campaigns import markdown
from campaigns.journal.draft import Draft
from campaigns.journal.edits import Notice
from campaigns.models import GameSession
from campaigns.viewer import Viewer
from screens.screen import Part, Screen
from sheets import case_notes

# Whoever put it away on the night itself is greeted again when they come back.
SAME_NIGHT = timedelta(hours=6)


class RecapRead(Notice):
    """Always quiet."""

    KIND = "recap-read"

    session: int
    with_previously: bool

    def sentence(self) -> str:
        return _("The recap of session %(number)d was read") % {"number": self.session}


def put_away(draft: Draft, session: int) -> None:
    told = case_notes.told(draft.campaign).filter(session=session).exists()
    draft.record(RecapRead(session=session, with_previously=told))
    draft.keep_quiet()


def _has_read(viewer: Viewer, session: GameSession, needs_previously: bool) -> bool:
    readings = viewer.campaign.entries.filter(
        kind=RecapRead.KIND, seq__gt=session.last_seq, seat=viewer.seat, data__session=session.number
    )
    if needs_previously:
        readings = readings.filter(data__with_previously=True)
    if (morning := session.ended + SAME_NIGHT) < timezone.now():
        readings = readings.filter(created__gte=morning)
    return readings.exists()


def _greeting(screen: Screen) -> dict[str, Any]:
    viewer, campaign = screen.viewer, screen.campaign
    if viewer.is_gm or campaign.archived or campaign.session_number == 1:
        return {}
    session = campaign.ended_sessions.get(number=campaign.session_number - 1)
    told = case_notes.told(campaign).filter(session=session.number).first()
    if _has_read(viewer, session, needs_previously=told is not None):
        return {}
    prose = markdown.render(case_notes.as_read(told)) if told else ""
    just_ended = timezone.now() < session.ended + SAME_NIGHT
    return {"session": session, "previously": unescape(strip_tags(prose)), "just_ended": just_ended}


PARTS = {"greeting": Part("recap/greeting.html", "campaign note kind:recap-read", context=_greeting)}
