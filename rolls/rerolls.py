"""Rolling again what was undone is allowed, and labelled."""

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Entry
from campaigns.prepared import prepared
from sheets.models import Character

_ABOUT = "EXISTS (SELECT 1 FROM campaigns_entrysubject s WHERE s.subject = %s AND s.seq = t.seq)"
_undone_since = prepared(
    Entry, f"t.campaign_id = %s AND t.undone AND t.seq >= %s AND {_ABOUT} ORDER BY t.seq DESC"
)


def repeats_undone_roll(draft: Draft, character: Character, key: str, audience: Audience) -> bool:
    """Whether this game session's last roll of the same thing was undone, the GM's secret ones aside."""
    unknown = [] if audience == Audience.GM else [Audience.GM]
    attempt = character.id, key
    for undone in _undone_since(draft.campaign.id, draft.campaign.session_first_seq, character.id):
        if undone.audience not in unknown and undone.fact.attempt() == attempt:
            since = Entry.objects.filter(subjects__subject=character.id, subjects__seq__gt=undone.seq)
            known = since.exclude(audience__in=unknown).order_by("subjects__seq")
            return not any(entry.fact.attempt() == attempt for entry in known.iterator())
    return False
