import pytest

from campaigns.journal.moments import Stamp, moments_of
from campaigns.models import Entry
from campaigns.viewer import Viewer
from tests.pool.cast import roll


@pytest.mark.parametrize(
    ("dice", "stamps"),
    [
        ([3, 3, 4, 6], [Stamp.CRITICAL]),
        ([1, 3, 4, 6], [Stamp.FUMBLE, Stamp.CRITICAL]),
        ([1, 2, 2, 3], [Stamp.FUMBLE]),
        ([3, 3, 3, 3], []),
    ],
)
def test_whole_criticals_and_fumbles_are_stamped(table, dice, stamps):
    entry = Entry.objects.get(id=roll(table.wren, dice)["Fieldsheet-Entry"])
    assert [each.stamp for each in moments_of(entry, Viewer(table.campaign, None))] == stamps
