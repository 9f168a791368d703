import pytest

from rules.percentile import damage
from rules.percentile.ability import Activity, Condition
from rules.percentile.rolls import Outcome

ALIVE = "ENDURE BE_CALLED IMPROVE"


@pytest.mark.parametrize(
    ("condition", "possible"),
    [
        (Condition(5, 10, stunned=True), f"{ALIVE} TAKE_TURN WITHSTAND REST"),
        (Condition(5, 10, pinned=True), f"{ALIVE} TAKE_TURN WITHSTAND ESCAPE"),
        (Condition(5, 10, stunned=True, pinned=True), f"{ALIVE} TAKE_TURN WITHSTAND"),
        (Condition(2, 10), f"{ALIVE} REST"),
        (Condition(0, 10, woken=True), ""),
        (Condition(10, 10, san=0), ""),
    ],
)
def test_what_each_state_leaves_possible(condition, possible):
    assert {activity.name for activity in Activity if condition.can(activity)} == set(possible.split())


@pytest.mark.parametrize(
    "condition",
    [
        Condition(),
        Condition(3, 10),
        Condition(1, 10, woken=True),
        Condition(2, 2),
        Condition(san=0, npc=True),
    ],
)
def test_who_is_fit_for_anything(condition):
    assert all(condition.can(activity) for activity in Activity)


@pytest.mark.parametrize(("die", "loss"), [(83, 3), (70, 7), (100, 10), (5, 5)])
def test_a_lasting_injury_costs_the_lower_die(die, loss):
    assert damage.lasting_injury(die, Outcome.FAILURE) == loss
    assert damage.lasting_injury(die, Outcome.SUCCESS) == 0


@pytest.mark.parametrize(("value", "left"), [(12, 7), (6, 3), (2, 2)])
def test_an_injured_stat_stops_at_three(value, left):
    assert damage.injured_stat(value, 5) == left
