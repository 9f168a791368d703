"""Playing, importing and upgrading must all leave the same index from characters to entries."""

from campaigns.journal.shares import shares_of
from campaigns.models import Entry


def assert_journal_is_indexed():
    for entry in Entry.objects.prefetch_related("subjects"):
        stored = sorted((each.subject, each.changed, each.changes) for each in entry.subjects.all())
        assert stored == sorted(shares_of(entry.names, entry.changes))
