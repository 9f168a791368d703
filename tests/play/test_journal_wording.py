"""Lines that say what happened, where a bare before and after would read badly."""

from tests.table import text_of


def test_archiving_and_restoring_are_told_in_words(table):
    assert "Campaign archived" in text_of(table.gm.post("archive", value="on"))
    assert "Campaign restored" in text_of(table.gm.post("archive"))


def test_a_state_that_ends_is_told_in_words(table):
    stunned = table.gm.post("set-state", table.reyes.character, "stunned", value="on")
    table.gm.undo(stunned)
    journal = table.reyes.part("journal")
    assert "No longer stunned" in journal
    assert ": yes" not in journal


def test_a_hit_that_armor_stops_leaves_hp_as_it_was(table):
    table.reyes.character.armor.create(name="Vest", rating=3)
    assert "HP stays 10" in text_of(table.reyes.do("take-hit", value=2))
