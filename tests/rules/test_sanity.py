from dataclasses import replace

import pytest

from rules.dice import EnteredDice
from rules.errors import Refused
from rules.percentile import bonds, sanity
from rules.percentile.rolls import Modifier, Outcome, outcome
from rules.percentile.san_loss import PRESETS, Loss, Source
from rules.percentile.sanity import Aftermath, Mind

MIND = Mind(san=50, breaking_point=45, wp=10, power=10, charisma=12, bonds=(12, 3, 0))


def lose(mind, loss, source=Source.UNNATURAL, dice=()):
    return sanity.take_loss(mind, loss, source, EnteredDice(dice))


@pytest.mark.parametrize("typed", ["1/1D6", " 1 / d6\r\n", "SAN: 1/1d6", "1/1d6 san", "１／１Ｄ６"])
def test_a_loss_is_read_as_people_type_it(typed):
    assert str(Loss.parse(typed)) == "1/1D6"


@pytest.mark.parametrize("typed", ["", "1D6", "1/", "0/1/2", "1/1D6" + " " * 80 + "x"])
def test_a_loss_needs_two_sides(typed):
    with pytest.raises(Refused, match="success/failure"):
        Loss.parse(typed)


def test_loss_from_critical_to_fumble():
    assert [Loss.parse("1D6/1D20").roll(result, EnteredDice([4])).total for result in Outcome] == [
        1,
        4,
        4,
        20,
    ]


def test_a_loss_is_never_a_gain():
    assert Loss.parse("1D4-2/1D6").roll(Outcome.CRITICAL, EnteredDice([])).total == 0


def test_each_source_has_presets():
    assert {preset.source for preset in PRESETS} == set(Source)


def test_worked_example():
    result = outcome(72, sanity.san_target(MIND, Source.UNNATURAL))
    loss = Loss.parse("1/1D6").roll(result, EnteredDice([5])).total
    assert lose(MIND, loss) == Aftermath(replace(MIND, san=45, breaking_point=35), insane=True, disorder=True)


def test_worked_example_with_projecting():
    projection = sanity.project(MIND, 5, 0, EnteredDice([2]))
    assert lose(projection.mind, projection.loss) == Aftermath(replace(MIND, san=47, wp=8, bonds=(10, 3, 0)))


def test_the_bond_falls_by_the_whole_die():
    projection = sanity.project(replace(MIND, wp=5), 1, 0, EnteredDice([4]))
    assert (projection.loss, projection.mind.wp, projection.mind.bonds) == (0, 1, (8, 3, 0))


@pytest.mark.parametrize("wp", [1, 4])
def test_projecting_fails_when_no_wp_is_left(wp):
    projection = sanity.project(replace(MIND, wp=wp), 5, 0, EnteredDice([4]))
    assert (projection.worked, projection.loss, projection.mind) == (False, 5, replace(MIND, wp=0))


@pytest.mark.parametrize("mind", [replace(MIND, wp=0), replace(MIND, bonds=(0,)), replace(MIND, bonds=())])
def test_projecting_needs_wp_and_a_bond(mind):
    assert sanity.can_project(MIND)
    assert not sanity.can_project(mind)
    with pytest.raises(Refused):
        sanity.project(mind, 5, 0, EnteredDice([1]))


def test_four_points_above_the_breaking_point_are_only_a_loss():
    assert lose(MIND, 4) == Aftermath(replace(MIND, san=46))


def test_san_0_is_the_end():
    assert lose(replace(MIND, san=3), 9) == Aftermath(replace(MIND, san=0), lost=True)


def test_near_breaking():
    assert [sanity.near_breaking(san, 45) for san in (51, 50, 0)] == [False, True, False]


@pytest.mark.parametrize(
    ("san", "loss", "boxes"),
    [(70, 0, 1), (70, 1, 2), (70, 5, 0), (46, 1, 0)],
    ids=["none", "mark", "insane", "broken"],
)
def test_only_the_sources_own_boxes_change(san, loss, boxes):
    after = lose(replace(MIND, san=san, violence=1, helplessness=2), loss, Source.VIOLENCE).mind
    assert (after.violence, after.helplessness) == (boxes, 2)


def test_adapting_to_violence_costs_cha_and_each_bond_once():
    after = lose(replace(MIND, violence=2), 1, Source.VIOLENCE, [4])
    assert after == Aftermath(
        replace(MIND, san=49, violence=3, charisma=8, bonds=(8, 0, 0)), adaptation_cost=4
    )


@pytest.mark.parametrize(("power", "left"), [(10, 4), (3, 1)])
def test_adapting_to_helplessness_costs_pow(power, left):
    after = lose(replace(MIND, helplessness=2, power=power), 1, Source.HELPLESSNESS, [6])
    assert after.mind == replace(MIND, san=49, helplessness=3, power=left, wp=left)


def test_adaptation_always_succeeds_lasts_and_is_paid_once():
    adapted = replace(MIND, violence=3, wp=0)
    assert outcome(100, sanity.san_target(adapted, Source.VIOLENCE)).succeeded
    assert not outcome(1, sanity.san_target(adapted, Source.HELPLESSNESS)).succeeded
    after = lose(adapted, 5, Source.VIOLENCE)
    assert (after.mind.violence, after.adaptation_cost, after.insane) == (3, 0, True)


def test_modifiers_apply_to_the_test():
    assert sanity.san_target(MIND, Source.VIOLENCE, [Modifier(-20)]) == 30


def test_bonds_follow_cha():
    assert (bonds.starting_score(13), bonds.new_score(13), bonds.new_score(12)) == (13, 7, 6)
    assert [bonds.changed(10, change, 12) for change in (5, -11)] == [12, 0]
    assert [bonds.after_charisma(5, 12, after) for after in (14, 10, 3)] == [5, 3, 0]
    with pytest.raises(Refused, match="for good"):
        bonds.changed(0, 1, 12)
