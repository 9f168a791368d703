"""Entries that carry on from an earlier one, such as the loss after a SAN test. They are undone with it."""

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
    del chain[entry.id]
    return list(reversed(chain.values()))
