"""Undo leaves no impossible state and no stale page; mistyped dice can be corrected."""

import pytest

from campaigns.live.messages import Listener, catch_up
from campaigns.viewer import Viewer
from tests.table import text_of

ENTRY = "Fieldsheet-Entry"


def sent_to(table, seat, page, cursor):
    campaign = table.now()
    return catch_up(Listener(Viewer(campaign, seat), page), cursor, campaign.last_seq).decode()


def test_the_dead_do_not_stand_up(table):
    okafor, gm = table.okafor, table.gm
    hit = okafor.do("change-resource", resource="HP", step=-4)
    killed = okafor.do("change-resource", resource="HP", step=-20)
    assert "Undo “Okafor · HP 8 → 0” first" in gm.refused("undo", hit[ENTRY])
    gm.undo(killed)
    gm.undo(hit)
    assert okafor.has("HP") == 12


def test_a_magazine_never_holds_more_than_it_can(table):
    okafor, gm = table.okafor, table.gm
    okafor.do("add-line", "weapons", name="Submachine gun")
    gun = okafor.character.weapons.get()
    fired = okafor.do("change-line", "weapons", gun, "ammo", value=27)
    okafor.do("reload", gun)
    okafor.do("change-line", "weapons", gun, "ammo", value=29)
    assert "27 → 30” first" in gm.refused("undo", fired[ENTRY])
    enlarged = okafor.do("change-line", "weapons", gun, "capacity", value=40)
    okafor.do("reload", gun)
    assert "29 → 40” first" in gm.refused("undo", enlarged[ENTRY])


def test_no_undo_leaves_a_bond_above_charisma(table):
    okafor, gm = table.okafor, table.gm
    sister = okafor.character.bonds.get(name="Sister")
    raised = okafor.do("set-stat", "CHA", value=14)
    okafor.do("change-line", "bonds", sister, "score", value=14)
    gm.undo(raised)
    assert okafor.character.bonds.get(name="Sister").score == 10


def test_undoing_a_revealed_roll_reaches_everyone_who_saw_it(table):
    okafor, gm = table.okafor, table.gm
    rolled = gm.post("roll", okafor.character, key="search", secret="on", dice=[90])
    revealed = gm.post("reveal", rolled[ENTRY])[ENTRY]
    gm.undo(rolled)
    to_okafor = sent_to(table, okafor.seat, f"sheet:{okafor.character.id}", revealed)
    assert f'id="e-{revealed}"' in to_okafor
    assert f'id="m-{okafor.rating("Search").id}"' in to_okafor
    assert "Undone" in sent_to(table, None, "display:", revealed)
    assert not okafor.marked("Search")


def test_undoing_an_unrevealed_roll_tells_nobody(table):
    cursor = Viewer(table.now(), table.okafor.seat).cursor()
    table.gm.undo(table.gm.post("roll", table.okafor.character, key="search", secret="on", dice=[90]))
    assert sent_to(table, table.okafor.seat, "lobby:", cursor) == ""


def test_an_undone_private_note_cannot_be_read(table):
    table.gm.undo(table.gm.post("pass-note", table.okafor.character, text="The watchman lies"))
    assert "watchman" not in table.okafor.part("journal") + table.okafor.part("history")


def call_for_search(table):
    who = [table.okafor.character.id, table.reyes.character.id]
    return table.gm.post("call-for", key="search", name="Search", who=who)


def test_undoing_a_call_offers_to_take_its_answers(table):
    okafor, gm = table.okafor, table.gm
    call = call_for_search(table)
    okafor.do("answer", okafor.character.asks.get(), dice=[90])
    offer = gm.post("undo", call[ENTRY])
    assert "Undo its answers too? Okafor · Search 40%" in text_of(offer)
    assert okafor.marked("Search")
    gm.post("undo", call[ENTRY], confirmed="on")
    assert not okafor.marked("Search")
    assert not table.reyes.character.asks.exists()


def test_a_mistyped_answer_is_corrected_once(table):
    okafor = table.okafor
    call_for_search(table)
    wrong = okafor.do("answer", okafor.character.asks.get(), dice=[91])[ENTRY]
    assert "Correct dice" in okafor.part("result")
    assert "Correct dice" not in table.reyes.part("journal")
    assert okafor.send("correct-dice", wrong)["Fieldsheet-Reply"] == "keypad"
    assert okafor.marked("Search")
    for _retry in range(2):
        right = okafor.post("correct-dice", wrong, dice=[19], request_key="once")[ENTRY]
    assert not okafor.marked("Search")
    assert okafor.character.asks.get().answer_id == right
    assert table.reyes.part("journal").count("Dice corrected") == 1
    assert "no longer" in okafor.refused("correct-dice", wrong, dice=[1])


def test_dice_are_not_corrected_against_a_chance_that_has_changed_since(table):
    okafor = table.okafor
    wrong = okafor.roll("search", 93)[ENTRY]
    lowered = table.gm.post("change-resource", okafor.character, resource="WP", value=2, how="set")
    assert "no longer" in okafor.refused("correct-dice", wrong, dice=[39])
    assert okafor.marked("Search")
    table.gm.undo(lowered)
    table.gm.post("change-resource", okafor.character, resource="HP", step=-1)
    okafor.post("correct-dice", wrong, dice=[39])
    assert not okafor.marked("Search")


def test_a_san_test_is_corrected_until_its_loss_is_taken(table):
    okafor = table.okafor
    wrong = okafor.do("test-sanity", loss="1/1D6", source="unnatural", dice=[72, 5])[ENTRY]
    right = okafor.post("correct-dice", wrong, dice=[72, 2])[ENTRY]
    okafor.do("take-loss")
    assert okafor.has("SAN") == 48
    assert "rests on" in okafor.refused("correct-dice", right, dice=[1])


def test_improvement_dice_are_corrected(table):
    okafor = table.okafor
    okafor.post("choose-dice", own="on")
    okafor.roll("search", 90)
    table.gm.post("improve", number=1)
    okafor.post("correct-dice", okafor.do("roll-own-gains", dice=[1])[ENTRY], dice=[4])
    assert okafor.rating("Search").value == 43


@pytest.mark.parametrize("dice", [{}, {"dice": [72], "roll_rest": "on"}])
def test_the_apps_dice_are_never_corrected(table, dice):
    rolled = table.okafor.do("test-sanity", loss="1/1D6", source="unnatural", **dice)
    assert table.okafor.send("correct-dice", rolled[ENTRY], dice=[1]).status_code == 404


def test_a_hidden_san_loss_is_not_rolled_again_by_correcting_the_test(table):
    table.gm.post("change-setting", "hide_sanity", value="on")
    rolled = table.okafor.do("test-sanity", loss="1/1D6", source="unnatural", dice=[72])
    assert table.okafor.send("correct-dice", rolled[ENTRY], dice=[72]).status_code == 404
