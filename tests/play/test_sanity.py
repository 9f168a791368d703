"""Okafor has SAN 50, Breaking Point 45, POW 10 and CHA 10."""

from rolls.models import Ask
from tests.table import text_of

ENTRY = "Fieldsheet-Entry"


def shock(person, *dice, loss="1/1D6", source="unnatural"):
    return person.do("test-sanity", loss=loss, source=source, dice=dice)


def bond_scores(person):
    return [bond.score for bond in person.character.bonds.all()]


def test_the_worked_example_taken_whole(table):
    okafor = table.okafor
    table.gm.post("call-for-sanity", who=[okafor.character.id], preset="unnatural 1/1D6")
    assert "SAN roll 50 or lower" in okafor.part("prompts")
    assert "1D6" not in okafor.part("prompts")
    rolled = okafor.do("answer", Ask.objects.get(), dice=[72, 5])
    assert "losing 5 SAN" in okafor.part("prompts")
    assert "first take or project" in okafor.refused(
        "test-sanity", okafor.character, loss="0/1", source="violence"
    )
    taken = okafor.do("take-loss")
    assert (
        "SAN 50 → 45 Temporary insanity Breaking Point reached: a disorder, and a new Breaking Point of 35"
        in text_of(taken)
    )
    operative = okafor.now().operative
    assert (okafor.has("SAN"), operative.breaking_point, operative.insane) == (45, 35, True)
    assert okafor.character.disorders.count() == 1
    assert "Only the Administrator" in okafor.refused("undo", taken[ENTRY])
    table.gm.undo(rolled)
    operative = okafor.now().operative
    assert (okafor.has("SAN"), operative.breaking_point, operative.insane) == (50, 45, False)
    assert not okafor.character.disorders.exists()


def test_the_worked_example_projected(table):
    okafor = table.okafor
    shock(okafor, 72, 5)
    okafor.do("take-loss", bond=okafor.character.bonds.first().id, dice=[2])
    operative = okafor.now().operative
    assert (okafor.has("SAN"), okafor.has("WP"), bond_scores(okafor)) == (47, 8, [8, 4])
    assert (operative.breaking_point, operative.insane) == (45, False)
    assert "2 SAN from Breaking Point" in table.gm.part("party")


def test_with_no_bond_the_loss_is_taken_at_once(table):
    assert "SAN 50 → 44" in text_of(shock(table.reyes, 88))


def test_adapting_to_violence_costs_cha_and_each_bond_once(table):
    okafor = table.okafor
    for dice in ([], [], [4]):
        shock(okafor, 20, source="violence")
        reply = okafor.do("take-loss", dice=dice)
    assert "Adapted to violence" in text_of(reply)
    assert (okafor.character.stats.get(name="CHA").value, bond_scores(okafor)) == (6, [6, 0])
    assert "Success" in text_of(shock(okafor, 98, loss="0/1D6", source="violence"))
    broken = okafor.character.bonds.last()
    assert "broken for good" in okafor.refused("step-bond", okafor.character, broken, step=1)
    table.gm.post("step-bond", okafor.character, broken, step=1)


def test_adapting_to_helplessness_costs_pow(table):
    for dice in ([20], [20], [20, 3]):
        shock(table.reyes, *dice, source="helplessness")
    wp = table.reyes.character.resources.get(name="WP")
    assert (wp.current, wp.maximum) == (7, 7)


def test_bonds_follow_cha(table):
    okafor = table.okafor
    assert "never exceeds CHA" in okafor.refused(
        "step-bond", okafor.character, okafor.character.bonds.first(), step=1
    )
    okafor.do("set-stat", "CHA", value=7)
    okafor.do("add-line", "bonds", name="Neighbour", in_play="on")
    assert bond_scores(okafor) == [7, 1, 4]


def test_a_loss_that_makes_no_sense_is_explained(table):
    okafor = table.okafor
    assert "success/failure" in okafor.refused("test-sanity", okafor.character, loss="1D6", source="violence")
