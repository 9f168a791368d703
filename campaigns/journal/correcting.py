"""Mistyped real dice. The entry is taken back and its action done again, while nothing rests on it."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import resting_on
from campaigns.journal.undo import is_latest_action, take_all_back
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rules.errors import Refused


def may_correct(entry: Entry, viewer: Viewer) -> bool:
    own = entry.seat_id == viewer.seat_id and not viewer.is_gm
    running = entry.seq >= viewer.campaign.session_first_seq
    return own and running and bool(entry.asked_by) and not entry.undone


def _has_later_step(entry: Entry) -> bool:
    """Such as a choice of effects, which the GM may have made in the player's place."""
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, began=entry.began)
    return bool(entry.began) and later.exists()


def take_dice_back(draft: Draft, entry: Entry) -> None:
    if not may_correct(entry, draft.viewer):
        raise Refused(_("Those dice can no longer be corrected."))
    if resting_on(entry) or not is_latest_action(entry) or _has_later_step(entry):
        raise Refused(
            _("Something already rests on those dice. Ask the %(gm)s.") % {"gm": draft.campaign.gm_title}
        )
    take_all_back(draft, entry, [entry], corrected=True)


def require_same_aim(mistyped: Entry, corrected: Entry) -> None:
    """The dice fell before whatever has changed the character's chance since."""
    aims = {mistyped.fact.aim(), corrected.fact.aim()} - {None}
    if len(aims) > 1:
        raise Refused(_("Those dice can no longer be corrected."))
