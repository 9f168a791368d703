from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.pool import words
from rules.pool.odds import chance
from tests.rules.pool_tables import RIGGING, SIMPLE, budgets, every_upgrade, tables


@pytest.mark.parametrize("table", [RIGGING, SIMPLE])
@pytest.mark.parametrize(
    ("dice", "odds"),
    [(1, "1/3 0 0"), (2, "2/3 1/9 0"), (4, "76/81 50/81 5/27"), (6, "722/729 217/243 145/243")],
)
def test_the_given_odds(table, dice, odds):
    assert [str(chance(table, dice, needs)) for needs in (1, 2, 3)] == odds.split()


def test_the_given_odds_with_one_gear():
    assert [str(chance(RIGGING, 4, needs, {"Gear": 1})) for needs in (1, 2, 3)] == [
        "26/27",
        "119/162",
        "49/162",
    ]


def assert_same_odds(halves, table, dice, budget):
    for needs in range(halves.max_outcome() // 2 + 2):
        assert chance(table, dice, needs, budget) == halves.probability(">=", 2 * needs)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(tables(), st.integers(1, 30))
def test_plain_odds_agree_with_icepool(table, dice):
    assert_same_odds(dice @ icepool.Die([face.success_halves for face in table.faces]), table, dice, {})


@settings(derandomize=True, max_examples=60, deadline=None)
@given(tables(), st.integers(1, 5), budgets)
def test_odds_on_a_budget_agree_with_icepool(table, dice, budget):
    def best(fall):
        return max(halves for halves, _ in every_upgrade([table.faces[die - 1] for die in fall], budget))

    assert_same_odds(icepool.d6.pool(dice).expand().map(best, star=False), table, dice, budget)


@settings(derandomize=True, max_examples=10, deadline=None)
@given(tables())
def test_thirty_dice_with_every_upgrade_paid_agree_with_icepool(table):
    die = icepool.Die([(face.upgrade or face).success_halves for face in table.faces])
    assert_same_odds(30 @ die, table, 30, {"Gear": 99, "Focus": 99})


def test_rounding_never_claims_certainty():
    chances = ["0", "1/1000", "1/8", "50/81", "999/1000", "1"]
    assert [words.percent(Fraction(each)) for each in chances] == ["0%", "<1%", "13%", "62%", ">99%", "100%"]
