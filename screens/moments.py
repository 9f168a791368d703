"""Grave moments on a phone and on the table display. Neither keeps anybody from playing on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.journal.draft import Draft
from campaigns.journal.edits import Notice
from campaigns.journal.feed import PAGE_SIZE
from campaigns.journal.moments import Moment, moments_of
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from rolls.secrecy import Roll
from sheets.access import played_character
from sheets.models import Character

if TYPE_CHECKING:
    from screens.sheet import Sheet


class MomentSeen(Notice):
    KIND = "moment-seen"

    def sentence(self) -> str:
        return _("Went on")


@dataclass
class Grave:
    """The grave moments that one entry brought to one character, the gravest first."""

    entry: Entry
    character: Character
    moments: list[Moment]


def _grave(entry: Entry, viewer: Viewer, characters: Sequence[Character]) -> list[Grave]:
    moments = [each for each in moments_of(entry, viewer) if each.stamp.is_grave]
    found = [Grave(entry, c, [each for each in moments if each.character == c.id]) for c in characters]
    return [each for each in found if each.moments]


def _goes_on(entry: Entry) -> bool:
    return isinstance(entry.fact, MomentSeen) or (isinstance(entry.fact, Roll) and not entry.follows)


def on_sheet(sheet: "Sheet") -> dict[str, Grave]:
    """The latest of this game session, until its player taps "Go on" or rolls again."""
    viewer, character = sheet.viewer, sheet.character
    if character.seat_id != viewer.seat_id:
        return {}
    since = viewer.campaign.session_first_seq
    about = viewer.entries().filter(subjects__subject=character.id, subjects__seq__gte=since, imported=False)
    for entry in about[:PAGE_SIZE]:
        if graves := _grave(entry, viewer, [character]):
            return {"grave": graves[0]}
        if entry.seat_id == viewer.seat_id and _goes_on(entry):
            break
    return {}


def on_display(viewer: Viewer, party: Sequence[Character], since: int) -> list[Grave]:
    """The latest from that place in the journal on. There is no limit, which secrets could use up."""
    entries = viewer.campaign.entries.filter(seq__gte=max(since, viewer.campaign.session_first_seq))
    standing = entries.filter(undone=False, quiet=False, imported=False).exclude(audience=Audience.GM)
    return next(filter(None, (_grave(entry, viewer, party) for entry in standing.order_by("-seq"))), [])


@acts()
def go_on(request: HttpRequest, draft: Draft, character_id: str) -> None:
    draft.record(MomentSeen(), played_character(draft.viewer, character_id))
    draft.keep_quiet()
