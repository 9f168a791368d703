import pytest

from rules.shortening import ROOM, shortened


@pytest.mark.parametrize(
    "names",
    [
        ["Warehouse security guard", "Warehouse security guard 2", "Warehouse security chief"],
        ["My daughter Eleanor Rose", "My daughter Eleanor Ruth", "My daughter Elizabeth Ann"],
        ["Donaudampfschifffahrtskapitän", "Donaudampfschifffahrtsmatrose"],
        [f"The thing in the freezer, number {number}" for number in range(1, 13)],
    ],
)
def test_shortened_names_fit_and_stay_apart(names):
    short = [shortened(name, names) for name in names]
    assert len(set(short)) == len(names)
    assert max(map(len, short)) <= ROOM


def test_a_name_is_cut_no_more_than_it_must_be():
    assert shortened("Okafor", ["Okafor", "Okafor 2"]) == "Okafor"
    assert shortened("Warehouse security guard", ["Reyes"]) == "Warehouse security…"
    assert shortened("Warehouse security guard 2", ["Warehouse security guard 1"]) == "Wareho…guard 2"
