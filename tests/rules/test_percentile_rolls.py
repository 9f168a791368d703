import pytest

from rules.dice import EnteredDice, Expression
from rules.percentile import improvement, skills, stats
from rules.percentile.conditions import RollKind, always_fails, of_body, of_will, penalties
from rules.percentile.rolls import LUCK, Modifier, Outcome, opposed_winner, outcome, target


@pytest.mark.parametrize(
    ("rating", "die", "result"),
    [
        (40, 40, Outcome.SUCCESS),
        (40, 41, Outcome.FAILURE),
        (10, 80, Outcome.FAILURE),
        (30, 52, Outcome.FAILURE),
        (stats.test_base(12), 60, Outcome.SUCCESS),
        (stats.test_base(12), 61, Outcome.FAILURE),
        (LUCK, 50, Outcome.SUCCESS),
        (LUCK, 51, Outcome.FAILURE),
    ],
)
def test_success_is_at_or_under_the_rating(rating, die, result):
    assert outcome(die, target(rating)) is result


def test_criticals_and_fumbles():
    def dice_giving(result):
        return [die for die in range(1, 101) if outcome(die, 44) is result]

    assert dice_giving(Outcome.CRITICAL) == [1, 11, 22, 33, 44]
    assert dice_giving(Outcome.FUMBLE) == [55, 66, 77, 88, 99, 100]


@pytest.mark.parametrize(
    ("base", "amounts", "expected"),
    [(10, [-40], 1), (80, [40], 99), (80, [40, -40], 80), (10, [-20, 40], 30)],
)
def test_modifiers_are_summed_and_then_held_once(base, amounts, expected):
    assert target(base, map(Modifier, amounts)) == expected


def test_a_stat_of_20_fails_only_on_100():
    assert [die for die in range(1, 101) if not outcome(die, target(stats.test_base(20))).succeeded] == [100]


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [(11, 45, 0), (45, 80, 0), (30, 45, 1), (11, 22, 1), (70, 80, None), (70, 99, None), (45, 45, None)],
)
def test_opposed_tests(first, second, winner):
    assert opposed_winner((first, outcome(first, 50)), (second, outcome(second, 50))) == winner


@pytest.mark.parametrize(
    ("key", "rating", "marks"),
    [("search", 40, True), ("search", 1, True), ("pharmacy", 0, False), ("unnatural", 10, False)],
)
def test_which_failures_mark(key, rating, marks):
    assert improvement.failure_marks(key, rating) is marks


def test_a_task_without_a_roll():
    assert [improvement.manages_without_roll(has, 40) for has in (40, 30, 0)] == [True, False, False]
    assert not improvement.manages_without_roll(0, 0)


def test_improvement_example():
    gain, dice = Expression.parse(improvement.FORMULAS[0]), EnteredDice([3, 1, 4])
    assert [improvement.improved(rating, gain.roll(dice).total) for rating in (30, 20, 98)] == [32, 20, 99]


def test_the_words_for_a_rating_change_at_each_band():
    changes = [n for n in range(1, 100) if skills.stands_for("law", n) != skills.stands_for("law", n - 1)]
    assert changes == [1, 20, 30, 40, 60, 80]
    assert skills.stands_for("foreign language (thai)", 20) == "Basic conversation"
    assert skills.stands_for("foreign language (thai)", 50) == "Like a native"


def test_typed_skills():
    typed = [skill.name for skill in skills.SKILLS.values() if skill.typed]
    assert typed == ["Art", "Craft", "Foreign Language", "Military Science", "Pilot", "Science"]
    assert skills.split_name(" Pilot( Helicopter ) ") == ("Pilot", "Helicopter")
    assert skills.split_name("Search") == ("Search", "")


def test_any_rating_in_locksmithing_brings_lockpicks():
    assert skills.brings_lockpicks("craft (locksmithing)", 1)
    assert not skills.brings_lockpicks("craft (locksmithing)", 0)
    assert not skills.brings_lockpicks("craft (welding)", 50)


def test_derived_values():
    assert (stats.most_hp(10, 11), stats.most_hp(10, 10), stats.most_wp(13)) == (11, 10, 13)
    assert (stats.starting_san(13), stats.most_san(10), stats.breaking_point(65, 13)) == (65, 89, 52)


def test_damage_bonus():
    bonuses = [stats.damage_bonus(strength) for strength in range(1, 19)]
    assert bonuses == [-2] * 4 + [-1] * 4 + [0] * 4 + [1] * 4 + [2] * 2


@pytest.mark.parametrize("stat", stats.STATS)
def test_only_unusual_stats_get_a_word(stat):
    assert [value for value in range(3, 19) if not stats.describing_word(stat, value)] == [9, 10, 11, 12]


@pytest.mark.parametrize(
    ("wp", "exhausted", "totals"),
    [
        (3, False, [0, 0, 0, 0]),
        (2, False, [-20, -20, 0, 0]),
        (3, True, [-20, -20, -20, 0]),
        (1, True, [-40, -40, -20, 0]),
    ],
)
def test_penalties_on_skill_stat_san_and_luck(wp, exhausted, totals):
    assert [sum(each.amount for each in penalties(kind, wp, exhausted)) for kind in RollKind] == totals


def test_with_no_wp_only_luck_can_succeed():
    assert [kind for kind in RollKind if not always_fails(kind, 0)] == [RollKind.LUCK]
    assert not any(always_fails(kind, 1) for kind in RollKind)


@pytest.mark.parametrize(
    ("hp", "wp", "worn_out", "words"),
    [
        (3, 3, False, []),
        (2, 2, True, ["Unconscious", "Stunned", "Low WP: −20", "Exhausted: −20"]),
        (9, 0, False, ["No WP: tests fail"]),
        (0, 9, False, ["Dead"]),
    ],
)
def test_condition_words(hp, wp, worn_out, words):
    assert of_body(hp, stunned=worn_out) + of_will(wp, exhausted=worn_out) == words
