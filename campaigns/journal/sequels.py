"""Entries that carry on from an earlier one, such as the loss after a SAN test. They are undone with it."""

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Entry


def follow(draft: Draft, earlier: Entry) -> None:
    draft.entry.follows = earlier.id


def sequels(entry: Entry) -> list[Entry]:
    """Newest first, with the sequels of sequels. Edits follow one another only to share a line."""
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, undone=False)
    later = later.exclude(follows="").exclude(kind=Edit.KIND)
    chain = {entry.id: entry}
    for each in later.order_by("seq"):
        if each.follows in chain:
            chain[each.id] = each
    del chain[entry.id]
    return list(reversed(chain.values()))


def resting_on(entry: Entry) -> list[Entry]:
    """All that is undone with it."""
    return [*sequels(entry), *entry.fact.undone_with(entry)]
