"""Files meeting a campaign: creatures, the limits of a sheet, and the export to Foundry."""

import pytest

from campaigns.models import Campaign
from games.percentile.files.schema import OperativeFile
from rules.text import LONGEST_KEY, name_key
from sheets.files.parts import MOST_ROWS
from sheets.models import Rating
from tests.files.builders import characters, only
from tests.files.test_creatures import EEL
from tests.table import operative, operatives_table, text_of
from tests.transfer.moving import file_of, import_campaign, import_characters, preview

pytestmark = pytest.mark.django_db
GROWS = "ﷺ" * 17


@pytest.fixture
def table():
    return operatives_table()


def full_sheet(table):
    return table.player(operative("Polymath", {f"Trick {number}": 10 for number in range(MOST_ROWS - 37)}))


def test_a_creature_keeps_to_its_skills_and_moves_with_its_campaign(table):
    import_characters(table.gm, text=EEL)
    table.gm.post("add-listing", name="Dowsing", base=10)
    moved = import_campaign(table.gm, table.gm.get("export-campaign").content)
    for gm in table.gm, moved:
        eel = gm.campaign.characters.get(name="The Eel")
        assert set(eel.ratings.values_list("name", flat=True)) == {"Alertness", "Burrow"}
        assert characters(gm.get("export-character", eel.id).content)[0].powers == only(EEL)[0].powers
        assert (eel.operative.creature, eel.operative.huge) == (True, True)
        assert "It tightens each turn." in text_of(gm.get("print-character", eel.id))


def test_an_import_counts_the_campaigns_own_skills(table):
    skills = [{"name": f"Trick {number}"} for number in range(MOST_ROWS)]
    refusal = preview(table.gm, file=file_of({"name": "Polymath", "skills": skills}))
    assert "Polymath has 537 skills" in text_of(refusal)
    assert not table.campaign.characters.filter(name="Polymath").exists()


def test_the_skill_list_cannot_overfill_a_sheet(table):
    full_sheet(table)
    assert "Polymath’s sheet past 500" in table.gm.refused("add-listing", name="Dowsing", base=10)
    assert not Rating.objects.filter(key="dowsing").exists()


def test_an_undo_cannot_overfill_a_sheet(table):
    player = full_sheet(table)
    removed = player.do("remove-skill", player.character.ratings.get(key="trick 1").id)
    player.do("add-skill", name="Dowsing", value=10)
    assert "past 500" in table.gm.refused("undo", removed["Fieldsheet-Entry"])
    assert player.character.ratings.count() == MOST_ROWS


def test_a_sheet_that_is_already_too_full_still_prints_exports_and_moves(table):
    Rating.objects.create(character=full_sheet(table).character, key="zither", name="Zither", value=10)
    for route in "print-party", "export-characters":
        assert b"Zither" in table.gm.get(route).content
    moved = import_campaign(table.gm, table.gm.get("export-campaign").content)
    assert moved.campaign.characters.get(name="Polymath").ratings.count() == MOST_ROWS + 1


def test_a_name_that_grows_when_folded_has_a_key_of_its_own_that_fits():
    keys = [name_key(name) for name in (GROWS, GROWS + "a", f"Science ({GROWS})")]
    assert len(set(keys)) == 3
    assert all(len(key) <= LONGEST_KEY and name_key(key) == key for key in keys)
    assert Rating._meta.get_field("key").max_length >= LONGEST_KEY


def test_such_a_name_is_imported_listed_and_exported(table):
    weapons = [{"name": "Pen", "uses": GROWS + "gone"}]
    import_characters(
        table.gm, file=file_of({"name": "Ada", "skills": [{"name": GROWS}], "weapons": weapons})
    )
    table.gm.post("add-listing", name=GROWS + "b", base=10)
    assert GROWS in table.gm.get("export-characters").content.decode()
    import_campaign(table.gm, table.gm.get("export-campaign").content)


def test_an_actor_holds_only_what_its_exporter_may_see(table):
    skills = [{"name": "Law", "rating": 30, "marked_in_secret": True}]
    ada = table.player(OperativeFile(name="Ada", san=37, breaking_point=29, gm_notes="hush", skills=skills))
    Campaign.objects.filter(id=table.campaign.id).update(hide_sanity=True)
    for person in ada, table.gm:
        actor = person.get("export-foreign", "foundry", character=ada.character.id).content
        assert characters(actor) == characters(person.get("export-character", ada.character.id).content)
        secrets = (b"hush", b": 37", b": 29", b'"marked_in_secret": true')
        assert {secret in actor for secret in secrets} == {person is table.gm}


def test_a_creatures_powers_are_on_its_sheet_and_can_be_added_to(table):
    import_characters(table.gm, text=EEL)
    eel = table.campaign.characters.get(name="The Eel")
    table.gm.post("add-line", eel.id, "powers", name="Shock")
    page = text_of(table.gm.get("sheet-part", eel.id, "gear"))
    assert table.gm.get("sheet", eel.id).status_code == 200
    assert all(words in page for words in ("SQUEEZE", "It tightens each turn.", "Shock"))
    assert "Another power" in table.gm.get("edit", eel.id).content.decode()
    table.gm.post("set-detail", eel.id, "unharmable", value="on")
    assert table.campaign.characters.get(id=eel.id).operative.unharmable
    assert "Cannot be harmed" in text_of(table.gm.get("sheet-part", eel.id, "body"))
