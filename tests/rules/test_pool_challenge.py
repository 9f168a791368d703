import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import EnteredDice
from rules.errors import Refused
from rules.pool.challenge import Challenge, Offer, resources_after
from tests.rules.pool_tables import MAXIMUMS, RIGGING, SIMPLE, budgets, every_upgrade, tables

WREN = {"Focus": 3, "Endurance": 4, "Gear": 2}


def rolled(table, needs, dice):
    return Challenge.roll(table, needs, len(dice), EnteredDice(map(int, dice)), "Rigging")


@pytest.mark.parametrize(
    ("table", "needs", "dice", "successes", "beaten", "wholes", "changed"),
    [
        (RIGGING, 2, "1346", 2, True, "Critical Fumble", {"Focus": 4}),
        (RIGGING, 2, "1223", 0, False, "Fumble Fumble", {"Endurance": 2}),
        (RIGGING, 2, "1226", 1, False, "Critical Fumble Fumble", {"Endurance": 2, "Focus": 4}),
        (RIGGING, 2, "2245", 1, False, "Fumble", {"Endurance": 3}),
        (SIMPLE, 1, "1236", 1, True, "Fumble", {}),
        (SIMPLE, 3, "2266", 2, False, "Critical Fumble", {"Focus": 2}),
    ],
)
def test_worked_examples(table, needs, dice, successes, beaten, wholes, changed):
    challenge = rolled(table, needs, dice)
    assert (challenge.successes, challenge.beaten) == (successes, beaten)
    assert [whole.good for whole in challenge.wholes] == [kind == "Critical" for kind in wholes.split()]
    assert resources_after(challenge.triggered(challenge.preselected), WREN, MAXIMUMS) == WREN | changed


def test_one_gear_beats_the_challenge_and_spares_the_fumble():
    challenge = rolled(RIGGING, 2, "2245")
    assert challenge.offers(WREN) == [Offer((2,), {"Gear": 1})]
    assert challenge.offers({"Gear": 0}) == []
    upgraded = challenge.upgrade([2], WREN)
    assert (upgraded.successes, upgraded.cost, upgraded.triggered([])) == (2, {"Gear": 1}, [])


def test_an_upgrade_that_is_not_enough_is_not_offered():
    challenge = rolled(RIGGING, 2, "1244")
    assert challenge.offers(WREN) == [Offer((2, 3), {"Gear": 2})]
    assert challenge.offers({"Gear": 1}) == []
    with pytest.raises(Refused, match="not on offer"):
        challenge.upgrade([2], WREN)


def test_effects_are_chosen_one_by_one_only_after_a_success():
    assert len(rolled(RIGGING, 1, "115").triggered([1])) == 1
    assert len(rolled(RIGGING, 2, "115").triggered([])) == 2
    with pytest.raises(Refused, match="were rolled"):
        rolled(RIGGING, 1, "115").triggered([2])


@pytest.mark.parametrize(
    ("dice", "before", "after"), [("16", 5, 5), ("16", 0, 0), ("66", 4, 5), ("11", 1, 0)]
)
def test_changes_are_summed_and_then_held(dice, before, after):
    table = RIGGING.model_copy(update={"fumble": SIMPLE.fumble})
    assert resources_after(rolled(table, 9, dice).wholes, {"Focus": before}, MAXIMUMS) == {"Focus": after}


@pytest.mark.parametrize("needs", [0, 31])
def test_the_successes_needed_are_bounded(needs):
    with pytest.raises(Refused, match="1 to 30"):
        rolled(RIGGING, needs, "1")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(tables(), st.lists(st.integers(1, 6), min_size=1, max_size=7), st.integers(0, 3), budgets)
def test_offers_are_the_winning_costs_that_nothing_undercuts(table, dice, short_by, budget):
    needs = Challenge(table, 1, tuple(dice)).successes + short_by
    challenge = Challenge(table, needs, tuple(dice))
    ways = every_upgrade(challenge.faces, budget)
    costs = {(cost["Gear"], cost["Focus"]) for halves, cost in ways if halves >= 2 * needs}
    best = {(a, b) for a, b in costs if not any(c <= a and d <= b for c, d in costs - {(a, b)})}
    offers = challenge.offers(budget)
    assert sorted((offer.cost["Gear"], offer.cost["Focus"]) for offer in offers) == sorted(best - {(0, 0)})
    assert all(challenge.upgrade(offer.positions, budget).beaten for offer in offers)
