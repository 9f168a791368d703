"""Part 1's worked examples that need no panel, and the ways to roll."""

import gzip
import re

import pytest

from tests.table import operative, text_of


def test_a_roll_at_the_rating_succeeds_and_one_above_marks(table):
    okafor = table.okafor
    assert "40 Success Search 40%" in text_of(okafor.roll("search", 40))
    assert not okafor.marked("Search")
    reply = okafor.roll("search", 41)
    assert "41 Failure Search 40% · box marked" in text_of(reply)
    assert re.search(rb'aria-label="Search failed"[^>]* checked', reply.content)
    okafor.roll("search", 2)
    assert okafor.marked("Search")


def test_a_skill_at_zero_is_refused_whatever_the_modifier(table):
    okafor = table.okafor
    assert "Pharmacy is at 0" in okafor.refused("roll", okafor.character, key="pharmacy", modifier="+40")
    assert "at 0" in okafor.refused("set-mark", okafor.character, okafor.rating("Pharmacy"), marked="on")


@pytest.mark.parametrize(
    ("key", "die", "words"),
    [
        ("unnatural", 80, "Unnatural 10%"),
        ("DEX", 61, "DEX × 5 60%"),
        ("LUCK", 51, "Luck 50%"),
        ("SAN", 51, "SAN 50%"),
    ],
)
def test_these_failures_mark_nothing(table, key, die, words):
    assert f"Failure {words}" in text_of(table.okafor.roll(key, die))
    assert not table.okafor.character.marks.exists()


def test_unnatural_has_no_box(table):
    page = table.okafor.get("sheet", table.okafor.character).content.decode()
    assert "Roll Unnatural" in page
    assert "Unnatural failed" not in page


def test_training_marks_the_skill_behind_it(table):
    assert "Failure Skiing (Athletics) 30%" in text_of(table.okafor.roll("TRAINING:skiing", 52))
    assert table.okafor.marked("Athletics")


def test_locksmithing_brings_lockpicks(table):
    reyes = table.reyes
    assert "does not have" in reyes.refused("roll", reyes.character, key="TRAINING:lockpicks")
    reyes.do("add-skill", family="Craft", name="locksmithing", value=1)
    assert "Lockpicks" in reyes.part("skills")
    assert "Success Lockpicks (DEX × 5) 50%" in text_of(reyes.roll("TRAINING:lockpicks", 50))


@pytest.mark.parametrize(
    ("modifier", "die", "words"),
    [
        ("-20", 21, "21 Failure Search 40% −20 = 20"),
        ("−40", 1, "01 Critical success Search 40% −40 = 1"),
        (" +15 ", 55, "55 Critical success Search 40% +15 = 55"),
        ("99", 100, "100 Fumble Search 40% +99 = 99 (the most) · box marked"),
    ],
)
def test_the_target_shows_its_parts(table, modifier, die, words):
    assert words in text_of(table.okafor.roll("search", die, modifier=modifier))


def test_own_dice_are_remembered_asked_for_and_labelled(table):
    okafor = table.okafor
    assert "own dice" not in text_of(okafor.do("roll", key="search"))
    okafor.post("choose-dice", own="on")
    entries = table.campaign.entries.count()
    keypad = okafor.send("roll", okafor.character, key="search", modifier="-20")
    assert keypad["Fieldsheet-Reply"] == "keypad"
    assert "Search −20 · roll 20 or lower" in text_of(keypad)
    assert table.campaign.entries.count() == entries
    assert "own dice" in text_of(okafor.roll("search", 7))
    assert "own dice" not in text_of(okafor.do("roll", key="search", roll_rest="on"))
    assert "cannot show 101" in okafor.refused("roll", okafor.character, key="search", dice=[101])


def test_loose_dice(table):
    okafor = table.okafor
    assert "8 2D6+1 rolled 3 + 4 +1" in text_of(okafor.do("roll-loose", expression=" 2d6 + 1", dice=[3, 4]))
    assert "1 to 30 dice" in okafor.refused("roll-loose", okafor.character, expression="9999d6")


def test_a_player_can_say_that_they_fell_short(table):
    assert "Fell short Search, no roll · box marked" in text_of(
        table.okafor.do("roll", key="search", fell_short="on")
    )
    assert table.okafor.marked("Search")


def test_a_retired_operative_does_not_roll(table):
    okafor = table.okafor
    okafor.do("retire", retired="on")
    assert "retired" in okafor.refused("roll", okafor.character, key="search")
    okafor.do("retire")
    okafor.roll("search", 5)


def test_a_creatures_stat_of_twenty_fails_only_on_100(table):
    creature = table.add(operative("It", npc=True, stats={"STR": 22}))
    assert "Critical success" in text_of(table.gm.post("roll", creature, key="STR", dice=[99]))
    assert "Fumble" in text_of(table.gm.post("roll", creature, key="STR", dice=[100]))


def test_a_rolls_reply_is_small_even_before_compression(table):
    reply = table.okafor.roll("foreign language (russian)", 88, modifier="-20").content
    assert len(reply) <= 2000
    assert len(gzip.compress(reply)) <= 800
