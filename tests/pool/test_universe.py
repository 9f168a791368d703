import html
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.pool.universe.revisions import universe_of
from rules.pool.editing import with_skill
from rules.pool.files import starter, write
from tests.case.preparing import prepare
from tests.pool.cast import HEXING, amounts, character, competences, roll, waiting
from tests.table import text_of


def review(table, content):
    return table.gm.client.post(
        table.gm.path("review-universe"), {"file": SimpleUploadedFile("u.json", content)}
    )


def test_a_strange_skill_is_made_and_played(table):
    wren = table.wren
    table.gm.post("save-universe-skill", **HEXING)
    assert "Beaten" in text_of(roll(wren, [6], "Hexing"))
    roll(wren, [1, 3], "Hexing", 1, help_dice=1)
    wren.do("upgrade", waiting(wren), positions="1")
    wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert amounts(wren) == [1, 2, 1]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"upgrade-3": 1}, "Hexing, face 3: the upgrade must give more"),
        ({"cost-3": 6}, "Hexing, face 3: the upgrade costs 6 Focus"),
        ({"cost-3": "x"}, "Face 3: Enter a whole number"),
        ({"critical-6": 2}, "Hexing, face 6: it counts towards a Critical"),
        ({"name": " LORE "}, "Two skills are called"),
    ],
)
def test_nonsense_is_refused_alike_while_typing_and_on_saving(table, change, reason):
    assert reason in text_of(table.gm.get("preview-table", **HEXING | change))
    assert reason in table.gm.refused("save-universe-skill", **HEXING | change)


def test_competences_calls_and_proposals_follow_a_renamed_skill(table):
    wren, gm = table.wren, table.gm
    gm.post("call-for-challenge", who=wren.character.id, skill="Lore", needs=1)
    table.ibsen.do("propose", skill="Lore")
    renamed = gm.post("save-universe-skill", was="Lore", name="Legends")
    assert "Asked: Legends, needs 1" in gm.part("waiting")
    assert "Legends" in competences(wren)
    assert "Legends, needs 1 4 dice" in wren.part("prompts")
    assert "proposes Legends" in gm.part("waiting")
    gm.undo(renamed)
    assert "Lore" in competences(wren)
    assert universe_of(table.now()) == starter()


def test_a_waiting_choice_follows_its_renamed_skill(table):
    wren, gm = table.wren, table.gm
    roll(wren, [2, 2, 4, 5])
    gm.post("save-universe-skill", **HEXING | {"was": "Rigging", "name": "Ropework"})
    assert "Wren is choosing Ropework" in gm.part("waiting")
    wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert "Ropework" in wren.part("result")


def test_a_removed_skill_is_accounted_for_and_comes_back_with_undo(table):
    wren, gm = table.wren, table.gm
    assert b"Wren loses the competence in Rigging" in gm.get("universe-part", "skill", was="Rigging").content
    gm.post("call-for-challenge", who=wren.character.id, skill="Rigging", needs=1)
    removed = gm.post("save-universe-skill", was="Rigging", remove="on")
    assert "Competence: Rigging removed" in wren.part("journal")
    assert "1 competence still to choose" in wren.part("skills")
    assert "no longer in the Universe" in wren.part("prompts")
    gm.undo(removed)
    assert "Rigging" in competences(wren)


def test_a_waiting_challenge_keeps_its_table_and_follows_a_renamed_resource(table):
    wren, gm = table.wren, table.gm
    roll(wren, [2, 2, 4, 5])
    gm.post("save-universe-resource", was="Gear", name="Scrap", maximum=3)
    assert universe_of(table.now()).table("Rigging").prices == ["Scrap"]
    gm.post("save-universe-skill", was="Rigging", remove="on")
    wren.do("upgrade", waiting(wren), positions="2")
    wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert (wren.has("Scrap"), wren.has("Endurance")) == (1, 3)


def test_resources_are_added_lowered_and_removed_on_every_sheet(table):
    wren, gm = table.wren, table.gm
    assert "take it out of: Rigging" in gm.refused("save-universe-resource", was="Gear", remove="on")
    gm.post("save-universe-resource", name="Luck", maximum=2)
    lowered = gm.post("save-universe-resource", was="Endurance", name="Endurance", maximum=3)
    assert amounts(wren) == [3, 3, 2, 2]
    assert "Endurance 4 → 3" in wren.part("journal")
    gm.undo(lowered)
    wren.do("change-resource", resource="Luck", step=-1)
    removed = gm.post("save-universe-resource", was="Luck", remove="on")
    latecomer = table.player(character("Pell", []))
    assert amounts(wren) == [3, 4, 2]
    gm.undo(removed)
    assert (wren.has("Luck"), latecomer.has("Luck")) == (1, 2)


def test_an_import_says_what_is_lost_before_it_changes_anything(table):
    smaller = with_skill(starter(), "Rigging", None)
    page = review(table, write(smaller).encode())
    assert "Wren loses the competence in Rigging" in text_of(page)
    assert "Rigging" in competences(table.wren)
    [file] = re.findall(r'name="file" value="([^"]*)"', page.content.decode())
    table.gm.post("replace-universe", file=html.unescape(file))
    assert table.gm.get("export-universe").content.decode() == write(smaller)


def test_a_wrong_file_is_explained(table):
    assert "not a Universe file" in text_of(review(table, b"[]"))


def test_a_character_is_made_with_the_right_number_of_competences(table):
    wren = table.wren
    assert "Choose 4 competences, not 1" in wren.refused("make-character", name="Pell", competences=["Lore"])
    wren.post("make-character", name="Pell", competences=["lore", "Charm", "Barter", "Rigging"])
    pell = wren.seat.characters.get(name="Pell")
    assert [(each.current, each.maximum) for each in pell.resources.all()] == [(5, 5), (6, 6), (3, 3)]


def test_competences_change_only_through_the_conductor_but_a_player_fills_a_gap(table):
    wren = table.wren
    assert "only the Conductor" in wren.refused("set-competence", wren.character, skill="Charm", value="on")
    assert "only the Conductor" in wren.refused("set-competence", wren.character, skill="Lore")
    assert wren.get("sheet-part", wren.character, "edit-competences").content.count(b"disabled") == 13
    table.gm.post("set-competence", wren.character, skill="Lore")
    wren.do("set-competence", skill="Charm", value="on")
    assert competences(wren) == {"Rigging", "Barter", "Charm", "Helming"}


def test_a_form_opened_before_a_resource_was_renamed_is_refused(table):
    table.gm.post("save-universe-resource", was="Gear", name="Scrap", maximum=3)
    assert "no resource called Gear" in table.gm.refused("save-universe-skill", **HEXING)


def test_the_manuals_example_can_be_imported(table):
    manual = (Path(__file__).parents[2] / "docs" / "universe.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    table.gm.post("replace-universe", file=example)
    assert "Beaten" in text_of(roll(table.wren, [6], "Hexing"))


def renaming_file():
    return write(starter()).replace("Rigging", "Tinkering").replace("Gear", "Scrap")


def matches(prefix, **names):
    data = {f"{prefix}-TOTAL_FORMS": len(names), f"{prefix}-INITIAL_FORMS": len(names)}
    for number, (was, now) in enumerate(names.items()):
        data |= {f"{prefix}-{number}-was": was, f"{prefix}-{number}-now": now}
    return data


def test_an_import_lets_the_conductor_match_what_was_renamed(table):
    wren, gm = table.wren, table.gm
    page = text_of(review(table, renaming_file().encode()))
    assert "Gear becomes Nothing: remove it Scrap Ibsen loses Gear (now 2). Wren loses Gear (now 2)." in page
    assert "Rigging becomes Nothing: remove it Tinkering Wren loses the competence in Rigging." in page
    gm.post("call-for-challenge", who=wren.character.id, skill="Rigging", needs=1)
    matched = matches("skills", Rigging="Tinkering") | matches("resources", Gear="Scrap")
    imported = gm.post("replace-universe", file=renaming_file(), **matched)
    assert (wren.has("Scrap"), amounts(wren)) == (2, [3, 4, 2])
    assert "Tinkering" in competences(wren)
    assert "Tinkering, needs 1" in wren.part("prompts")
    gm.undo(imported)
    assert (wren.has("Gear"), "Rigging" in competences(wren)) == (2, True)


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ({"Gear": "Scrap", "Focus": "Scrap"}, "Only one can become Scrap"),
        ({"Gear": "Endurance"}, "Read it again"),
    ],
)
def test_a_match_that_would_merge_two_resources_is_refused(table, names, reason):
    file = renaming_file().replace("Focus", "Calm")
    assert reason in table.gm.refused("replace-universe", file=file, **matches("resources", **names))


def test_what_was_made_since_follows_an_undone_renaming(table):
    wren, gm = table.wren, table.gm
    renamed = gm.post("save-universe-skill", was="Lore", name="Legends")
    latecomer = table.player(character("Pell", ["Legends"]))
    roll(wren, [1, 5, 5, 5], "Legends")
    gm.post("call-for-challenge", who=latecomer.character.id, skill="Legends", needs=1)
    table.ibsen.do("propose", skill="Legends")
    gm.undo(renamed)
    assert competences(latecomer) == {"Lore"}
    assert "Lore, needs 1 4 dice" in latecomer.part("prompts")
    assert "Ibsen proposes Lore" in gm.part("waiting")
    assert "Wren is choosing Lore" in gm.part("waiting")


def test_a_later_character_keeps_what_is_left_of_a_resource_whose_change_is_undone(table):
    gm = table.gm
    changed = gm.post("save-universe-resource", was="Gear", name="Scrap", maximum=5)
    gm.post("make-character", name="Pell", competences=["Lore", "Charm", "Barter", "Rigging"])
    pell = table.now().characters.get(name="Pell")
    gm.post("change-resource", pell, resource="Scrap", step=-4)
    gm.undo(changed)
    assert list(pell.resources.values_list("name", "current", "maximum"))[2:] == [("Gear", 1, 3)]
    assert list(table.wren.character.resources.values_list("maximum", flat=True)) == [5, 6, 3]


def test_a_call_and_a_proposal_end_with_a_skill_whose_adding_is_undone(table):
    added = table.gm.post("save-universe-skill", name="Zither")
    table.gm.post("call-for-challenge", who=table.wren.character.id, skill="Zither", needs=1)
    table.ibsen.do("propose", skill="Zither")
    table.gm.undo(added)
    assert "no longer in the Universe" in table.wren.part("prompts")
    assert "Zither" not in table.ibsen.part("choice")


def test_clues_follow_a_renamed_skill_unseen_by_players(table):
    gm = table.gm
    early = prepare(table, "Map", text="Lore says ||[ lore ] the key|| is ||[Charm] lost||.", clue="Lore")
    renamed = gm.post("save-universe-skill", was="Lore", name="Legends")
    early.refresh_from_db()
    assert (early.clue, early.text) == ("Legends", "Lore says ||[Legends] the key|| is ||[Charm] lost||.")
    assert "no skill called" not in gm.part("handouts")
    late = prepare(table, "Chart", clue="Legends")
    gm.undo(renamed)
    assert [each.clue for each in table.campaign.handouts.filter(id__in=[early.id, late.id])] == ["Lore"] * 2
    assert "no skill called" not in gm.part("handouts")
    for secret in "Map", "Chart", "the key":
        assert secret not in table.wren.part("journal")
