import random
from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import AppDice, DiceNeeded, EnteredDice, Expression
from rules.errors import Refused


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("d6", "1D6"),
        (" 2 d 6 + 1\r\n", "2D6+1"),
        ("1d4–1", "1D4−1"),
        ("１Ｄ８", "1D8"),
        ("d%", "1D100"),
        ("1D6+0", "1D6"),
        ("3", "3"),
        ("30d100+999", "30D100+999"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, clean):
    assert str(Expression.parse(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Write dice"),
        ("1d6+", "Write dice"),
        ("9" * 5000, "Write dice"),
        ("0d6", "1 to 30"),
        ("31d6", "1 to 30"),
        ("1d1", "2 to 100"),
        ("1d101", "2 to 100"),
        ("1d6-1000", "999"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_dice_are_refused_with_the_reason(typed, reason):
    with pytest.raises(Refused, match=reason):
        Expression.parse(typed)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text(max_size=50) | st.text("0123456789dD+-−% ²٣", max_size=7))
def test_any_text_is_refused_or_read_the_same_once_written_back(text):
    try:
        expression = Expression.parse(text)
    except Refused:
        return
    assert Expression.parse(str(expression)) == expression
    assert expression.least <= expression.roll(AppDice(random.Random(0))).total <= expression.most


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(1, 3), st.integers(2, 10), st.integers(-20, 20))
def test_totals_agree_with_icepool(count, sides, bonus):
    expression = Expression.parse(f"{count}d{sides}{bonus:+}")
    falls = product(range(1, sides + 1), repeat=count)
    expected = count @ icepool.d(sides) + bonus
    assert Counter(expression.roll(EnteredDice(fall)).total for fall in falls) == dict(expected.items())
    assert (expression.least, expression.most) == (expected.min_outcome(), expected.max_outcome())


def test_app_dice_show_every_face_and_no_other():
    assert set(AppDice(random.Random(1)).roll(6, 200)) == {1, 2, 3, 4, 5, 6}


def test_real_dice_ask_for_those_still_missing():
    with pytest.raises(DiceNeeded) as needed:
        EnteredDice([4]).roll(6, 3, "Damage")
    assert (needed.value.sides, needed.value.count, needed.value.purpose) == (6, 2, "Damage")


def test_other_dice_can_finish_a_throw():
    assert EnteredDice([4], rest=EnteredDice([1, 2])).roll(6, 3) == [4, 1, 2]


@pytest.mark.parametrize("face", [0, 7])
def test_a_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(Refused, match="D6 cannot show"):
        EnteredDice([face]).roll(6)
