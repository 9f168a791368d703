"""Entries that carry on from an earlier one, such as damage after an attack. They are undone with it."""

from campaigns.journal.draft import Draft
from campaigns.models import Entry


def follow(draft: Draft, earlier: Entry) -> None:
    draft.entry.follows = earlier.id


def sequels(entry: Entry) -> list[Entry]:
    """Newest first, with the sequels of sequels."""
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, undone=False).exclude(
        follows=""
    )
    chain = {entry.id: entry}
    for each in later.order_by("seq"):
        if each.follows in chain:
            chain[each.id] = each
    return list(chain.values())[:0:-1]
