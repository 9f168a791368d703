import pytest

from games.percentile.files.statblock.foes import read_foes
from rules.errors import Refused
from tests.files.builders import STAT_LINE, only, ratings, rows

EEL = """The Eel
STR 40 CON 50 DEX 8 POW 18
HP 45 WP 18
ARMOR: 3 points of slime.
SKILLS: Alertness 70%, Burrow 60%.
ATTACKS: Coil 55%, Lethality 15% (see SQUEEZE).
Bite 40%, damage 2D6.
SQUEEZE: It tightens each turn.
HUGE: Longer than a barge.
Description: Grey.
SAN LOSS: 1/1D8."""


def foes(text, **more):
    return [entry.character for entry in read_foes(text, **more).characters]


def test_a_creature_has_its_powers_and_only_the_skills_given():
    eel, _ = only(EEL)
    assert ratings(eel) == {"Alertness": 70, "Burrow": 60}
    assert rows(eel.powers) == [
        {"name": "SQUEEZE", "notes": "It tightens each turn."},
        {"name": "HUGE", "notes": "Longer than a barge."},
    ]
    assert (eel.creature, eel.huge, eel.unharmable, eel.san) == (True, True, False, None)
    assert eel.notes == "Description: Grey."


@pytest.mark.parametrize(
    ("words", "unharmable"),
    [("It cannot be harmed.", True), ("Unharmable", True), ("It cannot be harmed by fire.", False)],
)
def test_only_an_outright_statement_makes_it_unharmable(words, unharmable):
    assert foes(f"Shade\nTouch 50, 1D4\n{words}")[0].unharmable is unharmable


def test_a_person_whose_block_omits_san_keeps_every_skill():
    guard, _ = only("Guard\nA huge man\nSTR 13 CON 12 DEX 9 INT 11 POW 10 CHA 8\nSKILLS: Law 30%.")
    assert (guard.creature, guard.huge, len(guard.skills)) == (False, False, 37)


def test_a_name_and_a_few_lines_make_a_foe():
    [ghoul] = foes("Ghoul\nHP 20, Armor 3\nClaws 50, 2D6\nBite 40 1D8\nStealth 60, Dodge 40\nSAN loss 1/1D6")
    assert (ghoul.name, ghoul.stats, ghoul.hp, ghoul.wp, ghoul.san_loss) == ("Ghoul", {}, 20, None, "1/1D6")
    assert rows(ghoul.weapons) == [
        {"name": "Claws", "chance": 50, "damage": "2D6"},
        {"name": "Bite", "chance": 40, "damage": "1D8"},
    ]
    assert rows(ghoul.armor) == [{"name": "Armor", "rating": 3}]
    assert (ratings(ghoul), ghoul.notes) == ({"Dodge": 40, "Stealth": 60}, "")


def test_one_box_holds_short_foes_and_whole_blocks():
    read = foes(f"Dog: Bite 40, 1D6\n\nPorter\n\n{STAT_LINE}\n\nRat\nHP 2\n\n{EEL}")
    assert [(foe.name, foe.hp) for foe in read] == [
        ("Dog", None),
        ("Porter", 13),
        ("Rat", 2),
        ("The Eel", 45),
    ]


def test_a_foe_needs_a_name_from_somewhere():
    assert foes("Claws 50, 2D6", name="Ghoul")[0].name == "Ghoul"
    assert foes(STAT_LINE, name="Porter")[0].name == "Porter"
    with pytest.raises(Refused, match="name"):
        foes("Claws 50, 2D6")
