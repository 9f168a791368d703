import pytest

from tests.browser.accessibility import BOTH_THEMES, SIZE_ALONE, faults_of
from tests.browser.people import LAPTOP, SMALL_PHONE
from tests.browser.tour import TOURS

ZOOMED_LAPTOP = {"viewport": {"width": 720, "height": 434}, "device_scale_factor": 2}


@pytest.mark.parametrize(
    ("kind", "rules"),
    [(SMALL_PHONE, BOTH_THEMES), (LAPTOP, BOTH_THEMES), (ZOOMED_LAPTOP, SIZE_ALONE)],
    ids=["phone", "laptop", "zoomed"],
)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_accessible_in_both_themes(device, tour, kind, rules):
    assert [f"{name}: {fault}" for name, page in tour(device, kind) for fault in faults_of(page, rules)] == []
