import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.models import Character
from tests.pool.cast import pool_table
from tests.table import text_of
from tests.transfer.moving import (
    AWKWARD_NAME,
    confirm,
    confirmation,
    file_of,
    import_characters,
    preview,
    upload,
)

GUARD = "Guard\nSTR 12 CON 11 DEX 10 INT 9 POW 8 CHA 7\nSKILLS: Driving 45%.\nHOBBY: Kites"


def test_a_preview_shows_what_was_read_and_adds_nothing(table):
    shown = text_of(preview(table.gm, text=GUARD))
    for words in "Stat block: 1 character", "NPC", "STR 12", "Drive 45", "Kites":
        assert words in shown
    assert table.campaign.characters.count() == 2


def test_confirming_twice_imports_once(table):
    form = confirmation(table.gm, text=GUARD)
    first, second = confirm(table.gm, form), confirm(table.gm, form)
    assert (
        first["Location"] == second["Location"] == table.gm.path("sheet", Character.objects.get(name="Guard"))
    )


@pytest.mark.parametrize(("role", "npcs"), [("", ["Guard"]), ("npcs", ["Ada", "Guard"]), ("players", [])])
def test_the_gm_chooses_who_is_an_npc(table, role, npcs):
    import_characters(table.gm, file=file_of({"name": "Ada"}, {"name": "Guard", "npc": True}), role=role)
    added = Character.objects.filter(seat=None).order_by("name")
    assert (len(added), [each.name for each in added if each.is_npc]) == (2, npcs)


def test_a_player_imports_for_themselves_and_secrets_stay_the_gms(table):
    skills = [{"name": "Law", "rating": 20, "marked_in_secret": True}]
    ada = {"name": "Ada", "npc": True, "gm_notes": "A mole", "skills": skills}
    shown = text_of(preview(table.reyes, file=file_of(ada)))
    assert "your own character" in shown
    assert "A mole" not in shown
    import_characters(table.reyes, file=file_of(ada), role="npcs")
    character = Character.objects.get(name="Ada", seat=table.reyes.seat, is_npc=False)
    assert character.marks.get().secret
    assert "A mole" not in text_of(table.reyes.get("sheet-part", character, "notes"))
    assert "A mole" in text_of(table.gm.get("sheet-part", character, "notes"))


def test_a_confirmation_cannot_be_altered_or_borrowed(table):
    form = confirmation(table.gm, text=GUARD)
    assert confirm(table.reyes, form).status_code == 404
    assert confirm(table.gm, form | {"sealed": form["sealed"][:-2]}).status_code == 422
    assert table.campaign.characters.count() == 2


def test_san_that_was_hidden_starts_again_and_the_preview_says_so(table):
    ada = {"name": "Ada", "stats": {"POW": 12}, "san": None}
    assert "no SAN" in text_of(preview(table.reyes, file=file_of(ada)))
    import_characters(table.reyes, file=file_of(ada))
    character = Character.objects.get(name="Ada")
    assert (character.resources.get(name="SAN").current, character.operative.breaking_point) == (60, 48)


def test_a_pool_character_is_fitted_to_the_universe(db):
    gm = pool_table().gm
    resources = [{"name": "FOCUS", "current": 1, "maximum": 3}, {"name": "Mana", "current": 2, "maximum": 5}]
    ada = {"game": "pool", "name": "Ada", "competences": ["rigging", "Sorcery"], "resources": resources}
    shown = text_of(preview(gm, file=file_of(ada)))
    for words in "“Sorcery” is not in", "“Mana” (2 of 5) is not in", "no Gear, so it starts full":
        assert words in shown
    import_characters(gm, file=file_of(ada))
    character = Character.objects.get(name="Ada")
    assert character.competences.get().name == "Rigging"
    assert dict(character.resources.values_list("name", "current")) == {"Focus": 1, "Endurance": 6, "Gear": 3}
    assert character.notes.get().text == "Competence “Sorcery”\n\nResource “Mana” (2 of 5)"


def test_an_import_is_all_or_nothing(table):
    table.gm.post("change-listing", key="law", name="Statutes", base=0)
    twice = {"name": "Bea", "skills": [{"name": "Law"}, {"name": "Statutes"}]}
    response = confirm(table.gm, confirmation(table.gm, file=file_of({"name": "Ada"}, twice)))
    assert "Bea has Statutes twice" in text_of(response)
    assert table.campaign.characters.count() == 2


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        (dict, "Choose a file"),
        (lambda: {"text": "A shopping list"}, "No character was found"),
        (lambda: {"text": GUARD, "file": upload(b"{}")}, "both a file and pasted text"),
        (lambda: {"file": file_of({"name": "Ada", "game": "pool"})}, "other game"),
        (lambda: {"file": upload(b" " * (10 * 2**20 + 1))}, "at most 10 MB"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_text(table, form, reason):
    response = preview(table.gm, **form())
    assert (response.status_code, reason in text_of(response)) == (422, True)
    assert form().get("text", "") in response.content.decode()


def test_an_archived_campaign_takes_nothing(table):
    form = confirmation(table.gm, text=GUARD)
    table.gm.post("archive", value="on")
    assert "archived" in text_of(confirm(table.gm, form))


def test_a_name_stays_text_in_the_preview(table):
    page = preview(table.gm, file=file_of({"name": AWKWARD_NAME, AWKWARD_NAME: 1}))
    assert AWKWARD_NAME in text_of(page)
    assert b"<b>Zo" not in page.content


def test_more_characters_take_no_more_reads(table):
    def reads(count):
        with CaptureQueriesContext(connection) as queries:
            import_characters(table.gm, file=file_of(*[{"name": "Guard", "npc": True}] * count))
        return sum(query["sql"].startswith("SELECT") for query in queries)

    reads(1)
    assert reads(2) == reads(10)
    assert reads(20) == reads(40)  # so many are staged first
