"""What names a skill keeps working when the skill is renamed, whatever is undone and in whichever order."""

import pytest

from tests.case.preparing import prepare
from tests.pool.cast import competences, roll, waiting
from tests.pool.test_universe import matches, renaming_file


def rename(table, was="Lore", name="Legends"):
    return table.gm.post("save-universe-skill", was=was, name=name)


def call(table, person, skill="Lore"):
    return table.gm.post("call-for-challenge", who=person.character.id, skill=skill, needs=1)


def test_an_answered_call_goes_by_its_skills_present_name(table):
    call(table, table.wren)
    roll(table.wren, [5, 5, 5, 5], "Lore")
    rename(table)
    again = rename(table, "Legends", "Myths")
    assert "Asked: Myths, needs 1" in table.gm.part("calls")
    table.gm.undo(again)
    assert "Asked: Legends, needs 1" in table.gm.part("calls")


def test_a_call_whose_answer_is_undone_asks_for_the_renamed_skill(table):
    call(table, table.wren)
    answered = roll(table.wren, [5, 5, 5, 5], "Lore")
    rename(table)
    table.gm.undo(answered)
    assert "Legends, needs 1 4 dice" in table.wren.part("prompts")


def test_a_call_that_comes_back_after_its_skill_has_gone_says_so(table):
    asked = call(table, table.wren)
    cancelled = table.gm.post("close-call", asked["Fieldsheet-Entry"])
    table.gm.post("save-universe-skill", was="Lore", remove="on")
    table.gm.undo(cancelled)
    assert "Lore is no longer in the Universe" in table.wren.part("prompts")
    assert "cannot try" in table.gm.part("calls")


def test_a_proposal_that_comes_back_follows_an_undone_renaming(table):
    renamed = rename(table)
    table.ibsen.do("propose", skill="Legends")
    withdrawn = table.ibsen.do("drop-proposal")
    table.gm.undo(renamed)
    table.gm.undo(withdrawn)
    assert "Ibsen proposes Lore" in table.gm.part("waiting")


def test_a_competence_and_a_clue_that_come_back_take_the_new_name(table):
    gm = table.gm
    handout = prepare(table, "Map", clue="Lore")
    deleted = gm.post("delete-handout", handout)
    dropped = gm.post("set-competence", table.wren.character, skill="Lore")
    rename(table)
    gm.undo(dropped)
    gm.undo(deleted)
    assert competences(table.wren) == {"Rigging", "Barter", "Legends", "Helming"}
    assert table.campaign.handouts.get().clue == "Legends"


@pytest.mark.parametrize("order", [1, -1])
def test_a_challenge_and_a_renaming_in_its_midst_are_undone_in_either_order(table, order):
    wren = table.wren
    roll(wren, [1, 5, 5, 5], "Lore")
    renamed = rename(table)
    assert "Legends: 3 Successes" in wren.part("choice")
    finished = wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert "Legends" in wren.part("result")
    for each in [finished, renamed][::order]:
        table.gm.undo(each)
    assert (wren.has("Focus"), waiting(wren), "Lore" in competences(wren)) == (3, None, True)


def test_an_undone_import_takes_back_a_renaming_that_no_sheet_shows(table):
    gm = table.gm
    file = renaming_file().replace("Foraging", "Gleaning")
    imported = gm.post("replace-universe", file=file, **matches("skills", Foraging="Gleaning"))
    prepare(table, "Map", clue="Gleaning")
    call(table, table.wren, "Gleaning")
    gm.undo(imported)
    assert table.campaign.handouts.get().clue == "Foraging"
    assert "Foraging, needs 1 1 die" in table.wren.part("prompts")


def test_a_name_that_cannot_stand_in_a_passage_leaves_its_text_alone(table):
    text = "It is ||[Lore] under the mast||."
    prepare(table, "Map", text=text)
    rename(table, name="Lore [old]")
    assert table.campaign.handouts.get().text == text


def test_a_choice_from_the_last_session_comes_back_under_the_new_name(table):
    wren = table.wren
    roll(wren, [1, 5, 5, 5], "Lore")
    table.gm.post("refill", number=1)
    finished = wren.do("finish-challenge", waiting(wren), chosen=[0])
    rename(table)
    table.gm.undo(finished)
    assert wren.has("Focus") == 3
    assert "Legends: 3 Successes" in wren.part("choice")


def test_undoing_a_call_never_takes_a_renaming_with_it(table):
    asked = call(table, table.wren)
    renamed = rename(table)
    assert "Legends” first" in table.gm.refused("undo", asked["Fieldsheet-Entry"], confirmed="on")
    table.gm.undo(renamed)
    table.gm.undo(asked)
    assert not table.wren.character.asks.exists()
