import pytest

from campaigns.journal.writing import write_as
from games.percentile.skills import improvement
from rules.dice import EnteredDice
from tests.table import text_of

ENTRY = "Fieldsheet-Entry"
RUSSIAN, FRENCH = "Foreign Language (Russian)", "Foreign Language (French)"


def mark(person, *skills):
    for skill in skills:
        person.do("set-mark", person.rating(skill), marked="on")


def values(person, *skills):
    return [person.rating(skill).value for skill in skills]


def end(table, *dice):
    number = table.now().session_number
    return write_as(table.gm.seat, lambda draft: improvement.end_session(draft, number, EnteredDice(dice)))


def test_the_worked_example(table):
    okafor = table.okafor
    mark(okafor, RUSSIAN, "Drive", "Firearms")
    end(table, 1, 4, 3)  # in the sheet's order
    assert values(okafor, RUSSIAN, "Drive", "Firearms", FRENCH) == [32, 20, 99, 50]
    assert not okafor.character.marks.exists()
    shown = okafor.part("result")
    assert "Drive 20, rolled 1, +0, now 20" in shown
    assert f"{RUSSIAN} 30, rolled 3, +2, now 32" in shown
    assert "Drive" not in table.reyes.part("journal")


def test_two_failures_give_one_die(table):
    table.okafor.roll("search", 90)
    table.okafor.roll("search", 90)
    end(table, 4, 4)
    assert values(table.okafor, "Search") == [43]


@pytest.mark.parametrize(("formula", "dice", "after"), [("1D4", [4], 44), ("1D3", [1], 41), ("1", [], 41)])
def test_the_formula_is_a_setting(table, formula, dice, after):
    table.gm.post("change-setting", "improvement", value=formula)
    mark(table.okafor, "Search")
    end(table, *dice)
    assert values(table.okafor, "Search") == [after]


def test_ending_twice_improves_once(table):
    table.gm.post("change-setting", "improvement", value="1")
    mark(table.okafor, "Search")
    table.gm.post("improve", number=1, request_key="a")
    mark(table.okafor, "Search")
    table.gm.post("improve", number=1, request_key="a")
    assert "already ended" in table.gm.refused("improve", number=1, request_key="b")
    assert values(table.okafor, "Search") == [41]


def test_real_dice_are_awaited_and_new_marks_belong_to_the_next_session(table):
    okafor, reyes = table.okafor, table.reyes
    for person in (okafor, reyes):
        mark(person, "Search", "Drive")
        person.post("choose-dice", own="on")
    end(table)
    assert "Drive, Search" in okafor.part("prompts")
    okafor.roll("search", 90)
    assert "Search 40 improves" in text_of(okafor.send("roll-own-gains", okafor.character, dice=[2]))
    assert "Search 40, rolled 3, +2, now 42" in text_of(okafor.do("roll-own-gains", dice=[2, 3]))
    assert okafor.marked("Search")
    assert "Reyes" in table.gm.part("waiting")
    table.gm.post("roll-remaining-gains")
    assert "Search 20, rolled" in reyes.part("result")
    assert "already" in table.gm.refused("roll-remaining-gains")


def test_undo_takes_back_every_die_and_reopens_the_session(table):
    okafor = table.okafor
    roll = okafor.roll("search", 90)
    mark(table.reyes, "Drive")
    okafor.post("choose-dice", own="on")
    ended = end(table, 4)
    okafor.do("roll-own-gains", dice=[4])
    assert "session has ended" in table.gm.refused("undo", roll[ENTRY])
    table.gm.post("undo", ended)
    assert values(okafor, "Search") + values(table.reyes, "Drive") == [40, 20]
    assert table.reyes.marked("Drive")
    assert table.now().session_number == 1
    table.gm.undo(roll)
    assert not okafor.marked("Search")


def test_the_recap_and_the_chart(table):
    okafor = table.okafor
    okafor.roll("search", 11)
    okafor.roll("search", 88)
    okafor.undo(okafor.roll("drive", 1))
    okafor.do("change-resource", resource="HP", step=-3)
    table.gm.post("roll", okafor.character, key="DEX", secret="on", dice=[22])
    end(table, 3)
    recap = text_of(table.gm.get("recap"))
    assert (
        "Cold Storage, session 1 - Critical: Okafor: Search (11) "
        "Okafor - Rolls: 1 of 2 succeeded - Criticals: Search (11) "
        "- Fumbles: Search (88) - Lost: 3 HP - Improved: Search 40 → 42"
    ) in recap
    assert "Search 40, 42" in text_of(table.gm.get("recap-part", "charts"))
