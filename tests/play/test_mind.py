"""Okafor has SAN 50, Breaking Point 45, POW and WP 10, and Bonds of 10 and 4."""

from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.models import Campaign, Entry
from sheets.models import Character, Disorder, Motivation
from tests.play.test_sanity import ENTRY, bond_scores, shock
from tests.table import operative, text_of


@pytest.fixture
def okafor(table):
    return table.okafor


@pytest.fixture
def sister(okafor):
    return okafor.character.bonds.first().id


def break_down(person, *dice):
    shock(person, 72, 5)
    return person.do("take-loss", dice=dice)


def lose(person, amount):
    return person.do("change-resource", resource="SAN", step=-amount)


def test_a_new_disorder_waits_for_its_name_on_the_panel(table, okafor):
    break_down(okafor)
    disorder = Disorder.objects.get()
    assert disorder.name == ""
    assert "A new one The Administrator will name it" in okafor.part("bonds")
    assert "Insane: temporarily Broke: name the disorder" in table.gm.part("party")
    assert "Okafor broke: name the disorder Lost hours Paranoia" in table.gm.part("waiting")
    named = table.gm.post("change-line", okafor.character, "disorders", disorder, "name", value="Paranoia")
    assert "broke" not in table.gm.part("waiting")
    assert "Paranoia" in table.gm.part("party")
    assert "Sister 10" in table.gm.part("mind", character=okafor.character.id)
    table.gm.undo(named)
    assert "name the disorder" in table.gm.part("waiting")


def test_an_unnamed_disorder_stays_unnamed_through_a_character_file(table, okafor):
    break_down(okafor)
    [row] = okafor.get("export-characters").json()["characters"][0]["disorders"]
    assert row["unnamed"]
    for written in row, {"name": "A new disorder, to be named"}:
        assert table.add(operative("Copy", disorders=[written])).disorders.get().name == ""


def test_each_bond_says_why_it_last_changed(table, okafor, sister):
    shock(okafor, 72, 5)
    okafor.do("take-loss", bond=sister, dice=[2])
    assert "Sister −2 tonight: projected 8" in okafor.part("bonds")
    stepped = okafor.do("step-bond", sister, step=1)
    assert "Sister +1 tonight: by hand 9" in okafor.part("bonds")
    okafor.undo(stepped)
    table.gm.post("improve", number=1)
    assert "Sister −2 in session 1: projected 8 −1 +1 Choir 4" in okafor.part("bonds")


def test_a_test_needs_its_source_chosen(okafor):
    assert "Choose a source" in okafor.refused("test-sanity", okafor.character, loss="0/1", source="")


def test_san_lost_on_the_card_offers_the_consequences_of_a_test(table, okafor):
    first, last = lose(okafor, 3), lose(okafor, 2)
    assert "Okafor lost 5 SAN. To what?" in okafor.part("prompts")
    assert "Okafor lost 5 SAN. To what?" in table.gm.part("waiting")
    okafor.do("explain-loss", first[ENTRY], source="violence")
    mind = okafor.now().operative
    assert (okafor.has("SAN"), mind.breaking_point, mind.insane, Disorder.objects.count()) == (
        45,
        35,
        True,
        1,
    )
    assert "already" in table.gm.refused("explain-loss", okafor.character, first[ENTRY], source="violence")
    table.gm.undo(last)
    assert (okafor.has("SAN"), okafor.now().operative.insane, Disorder.objects.count()) == (47, False, 0)
    assert "lost 3 SAN" in okafor.part("prompts")


def test_san_lost_on_the_card_can_be_projected(okafor, sister):
    okafor.do("explain-loss", lose(okafor, 5)[ENTRY], source="unnatural", bond=sister, dice=[2])
    assert (okafor.has("SAN"), okafor.has("WP"), bond_scores(okafor)) == (47, 8, [8, 4])
    assert "To what" not in okafor.part("prompts")


def test_a_slip_or_a_correction_has_no_consequences(okafor):
    lose(okafor, 1), lose(okafor, -1)
    assert "To what" not in okafor.part("prompts")
    Entry.objects.update(created=F("created") - timedelta(minutes=1))
    first = lose(okafor, 3)
    Entry.objects.update(created=F("created") - timedelta(minutes=1))
    lose(okafor, 3)
    assert "lost 3 SAN" in okafor.part("prompts")
    okafor.do("explain-loss", first[ENTRY])
    assert "To what" not in okafor.part("prompts")
    assert (okafor.has("SAN"), Disorder.objects.count()) == (44, 0)


def test_where_san_is_hidden_only_the_gm_is_offered_them(table, okafor):
    Campaign.objects.update(hide_sanity=True)
    taken = table.gm.post("change-resource", okafor.character, resource="SAN", step=-5)
    assert "To what" in table.gm.part("waiting")
    assert "To what" not in okafor.part("prompts")
    okafor.refused("explain-loss", okafor.character, taken[ENTRY], source="violence")


@pytest.mark.parametrize(("die", "insane"), [(45, False), (46, True)])
def test_holding_together_costs_wp_and_a_bond_and_then_tests_san(table, okafor, sister, die, insane):
    break_down(okafor)
    held = okafor.do("hold-together", bond=sister, dice=[3, die])
    assert (okafor.has("WP"), bond_scores(okafor), okafor.now().operative.insane) == (7, [7, 4], insane)
    assert "−3 tonight: holding together" in okafor.part("bonds")
    assert "Sister" not in table.reyes.part("journal")
    assert "Only the Administrator" in okafor.refused("undo", held[ENTRY])
    table.gm.undo(held)
    assert (okafor.has("WP"), bond_scores(okafor), okafor.now().operative.insane) == (10, [10, 4], True)


def test_holding_together_with_the_last_wp_spares_the_bond_and_fails(okafor, sister):
    assert "not insane" in okafor.refused("hold-together", okafor.character, bond=sister)
    disorder = Disorder.objects.create(character=okafor.character, name="Insomnia")
    okafor.do("change-resource", resource="WP", step=-7)
    reply = okafor.do("hold-together", bond=sister, disorder=disorder.id, dice=[3])
    assert "Loses control Holding together against Insomnia" in text_of(reply)
    assert (okafor.has("WP"), bond_scores(okafor)) == (0, [10, 4])
    assert "Hold on" not in okafor.part("bonds")


def test_a_new_disorder_brings_a_cured_one_back_on_a_failed_test(table, okafor):
    for position, name in enumerate(["Insomnia", "Paranoia"]):
        Disorder.objects.create(character=okafor.character, name=name, cured=True, position=position)
    taken = break_down(okafor, 46, 45)
    assert "Insomnia comes back (rolled 46 against 45) Paranoia stays cured" in text_of(taken)
    assert [each.cured for each in Disorder.objects.all()] == [False, True, False]
    table.gm.undo(taken)
    assert [each.cured for each in Disorder.objects.all()] == [True, True]
    assert "Paranoia comes back" in text_of(okafor.do("gain-disorder", name="Fugues", dice=[10, 90]))


def test_a_motivation_gives_1_wp_when_the_gm_agrees(table, okafor):
    truth = Motivation.objects.create(character=okafor.character, name="The truth")
    assert "all their WP" in okafor.refused("act-on-motivation", okafor.character, truth)
    okafor.do("change-resource", resource="WP", step=-3)
    for _ in range(2):
        okafor.do("act-on-motivation", truth)
    assert table.gm.part("waiting").count("Okafor acted on “The truth”") == 1
    assert okafor.has("WP") == 7
    given = table.gm.post("answer-motivation", okafor.character, truth, agreed="on")
    assert "already" in table.gm.refused("answer-motivation", okafor.character, truth, agreed="on")
    assert okafor.has("WP") == 8
    table.gm.undo(given)
    table.gm.post("answer-motivation", okafor.character, truth)
    assert (okafor.has("WP"), table.gm.part("waiting")) == (7, "")


def test_destroying_a_creature_gives_back_the_first_part_of_its_loss(table, okafor):
    gm = table.gm
    table.add(operative("Star spawn", npc=True, san_loss="1D6/1D20"))
    creature = Character.objects.get(is_npc=True)
    gm.post("change-resource", creature, resource="HP", step=-99)
    assert "Give back 1D6 SAN" in gm.part("waiting")
    asked = {"creature": creature.id, "loss": "1D6/1D20", "who": [okafor.character.id]}
    given = gm.post("reward-sanity", dice=[4], **asked)
    assert okafor.has("SAN") == 54
    assert "SAN 50 → 54" in okafor.part("journal")
    assert "Star spawn" not in okafor.part("journal") + gm.part("waiting")
    assert "already" in gm.refused("reward-sanity", **asked)
    gm.undo(given)
    gm.post("reward-sanity", nobody="on", **asked)
    assert (okafor.has("SAN"), gm.part("waiting")) == (50, "")
