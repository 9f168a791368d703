"""Rolling again what was undone is allowed, and labelled."""

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Entry
from campaigns.prepared import prepared
from sheets.models import Character

_undone_since = prepared(
    lambda campaign_id, seq: (
        Entry.objects.filter(campaign=campaign_id, undone=True, seq__gte=seq)
        .order_by("-seq")
        .values_list("seq", "audience", "data__throws__0__character", "data__throws__0__key")
    )
)


def repeats_undone_roll(draft: Draft, character: Character, key: str, audience: Audience) -> bool:
    """Whether this game session's last roll of the same thing was undone, the GM's secret ones aside."""
    unknown = [] if audience == Audience.GM else [Audience.GM]
    for seq, seen_by, *rolled in _undone_since(draft.campaign.id, draft.campaign.session_first_seq):
        if rolled == [character.id, key] and seen_by not in unknown:
            since = Entry.objects.filter(subjects__subject=character.id, subjects__seq__gt=seq)
            return not since.filter(data__throws__0__key=key).exclude(audience__in=unknown).exists()
    return False
