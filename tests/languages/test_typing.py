"""What is typed in the reader's language is stored under its English name."""

import pytest
from django.utils import translation

from games.percentile.skills.skill_list import SkillList
from rules.percentile.matching import match
from rules.percentile.names import rolled_name
from rules.pool.files import starter
from tests.case.preparing import prepare
from tests.languages.pseudo import pseudo


@pytest.fixture
def abroad(table, pseudo_language):
    for person in (table.gm, table.okafor):
        person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    return table


def test_a_weapon_armor_and_training_bring_their_numbers(abroad):
    okafor = abroad.okafor
    okafor.do("add-line", "weapons", name=pseudo("Knife").lower())
    okafor.do("add-line", "armor", name=pseudo("Kevlar vest"))
    okafor.do("add-training", name=pseudo("Parachuting"))
    assert okafor.character.weapons.get(name="Knife").damage == "1D4"
    assert okafor.character.armor.get(name="Kevlar vest").rating == 3
    assert okafor.character.trainings.get(name="Parachuting").uses == "DEX"
    assert pseudo("Knife") in okafor.part("gear")


def test_a_skill_is_not_added_again_under_its_translation(abroad):
    okafor = abroad.okafor
    okafor.refused("add-skill", okafor.character, name=pseudo("Alertness"))
    okafor.refused("add-skill", okafor.character, family="Foreign Language", name=pseudo("Russian"))
    okafor.do("add-skill", family="Craft", name=pseudo("Locksmithing"), value=30)
    assert okafor.rating("Craft (Locksmithing)").value == 30


def test_changing_a_base_does_not_rename_the_skill(abroad):
    abroad.gm.post("change-listing", key="search", name=pseudo("Search"), base=30)
    listed = SkillList.of(abroad.now()).by_key["search"]
    assert (listed.name, listed.base) == ("Search", 30)


def test_a_foe_is_typed_with_the_readers_abbreviations(abroad):
    abroad.gm.post("make-npc", text=f"Ghoul\n{pseudo('HP')} 23\n{pseudo('Knife')}")
    ghoul = abroad.campaign.characters.get(name="Ghoul")
    assert ghoul.resources.get(name="HP").current == 23
    assert ghoul.weapons.filter(name="Knife").exists()


def test_skills_types_and_stats_are_found(pseudo_language):
    known = {"search": "Search", "science (biology)": "Science (Biology)"}
    with translation.override("de"):
        keys = [match(pseudo(text), known).key for text in ("Search 40", "Biology", "POW", "Strength")]
    assert keys == ["search", "science (biology)", "POW", "STR"]


def test_only_the_games_own_words_in_a_name_are_translated(pseudo_language):
    with translation.override("de"):
        assert rolled_name("Knife (STR × 5)") == pseudo("Knife (STR × 5)")
        assert rolled_name("Rifle (worn) (Firearms)") == f"Rifle (worn) ({pseudo('Firearms')})"
        assert rolled_name("Science (History)") == f"{pseudo('Science')} (History)"
        assert rolled_name("Chess(blitz)") == "Chess(blitz)"


def test_the_journal_is_searched_in_the_readers_language(abroad):
    abroad.okafor.roll("forensics", 93)
    assert "93" in abroad.okafor.part("found", words=pseudo("Forensics"))


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_starter_universe_is_whole_in_each_language(language):
    with translation.override("en"):
        english = starter()
    with translation.override(language):
        translated = starter()
    assert translated.name != english.name
    assert len(translated.skills) == len(english.skills)
    assert translated.simple_table.fumble.changes == {translated.resources[0].name: -1}


@pytest.mark.parametrize(
    ("typed", "read"), [("EN 10", "POW 10"), ("Naturwissenschaft (Biologie) 40", "Science (Biology) 40")]
)
def test_a_clue_means_the_same_on_a_device_in_another_language(table, typed, read):
    table.okafor.character.ratings.create(key="science (biology)", name="Science (Biology)", value=50)
    table.gm.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    prepare(table, clue=typed)
    table.gm.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    assert f"{read} Judge Okafor manages" in table.gm.part("handouts")
