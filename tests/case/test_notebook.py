"""Operations, the GM's titled notes, the party's page and searching."""

import pytest

from campaigns.models import Handout, Operation
from sheets import case_notes
from sheets.models import Note
from tests.table import text_of
from tests.transfer.moving import import_campaign


def add_operation(table, name="Thaw"):
    table.gm.post("add-operation", name=name)
    return Operation.objects.get(name=name)


def add_note(table, title, text="", operation=None):
    table.gm.post("add-case-note", title=title, operation=operation.id if operation else "")
    note = Note.objects.get(title=title)
    table.gm.post("save-case-note", note, text=text)
    return note


def end_session(table):
    return table.gm.post("improve", number=table.now().session_number)


def test_a_group_without_operations_sees_none(table):
    assert table.gm.part("operations") == table.okafor.part("case-head") == ""
    assert "select" not in table.gm.get("panel-part", "case-note").content.decode()
    assert "Operation" not in text_of(table.gm.get("recap"))


def test_an_operation_groups_notes_and_game_sessions(table):
    thaw, frost = add_operation(table), add_operation(table, "Frost")
    add_note(table, "Scene 10", operation=thaw)
    add_note(table, "Scene 2", "The **dock**", thaw)
    add_note(table, "Later", operation=frost)
    table.gm.post("play-operation", operation=thaw.id)
    end_session(table)
    assert "Scene 2 Scene 10 Campaign notes Party page" in table.gm.part("notes")
    assert "<strong>dock</strong>" in table.gm.get("panel-part", "notes").content.decode()
    assert "2 game sessions" in table.gm.part("operations")
    assert "Operation Thaw" in table.okafor.part("case-head")
    turned = text_of(table.gm.get("open-case-file", operation=frost.id))
    assert "Later" in turned
    assert "Scene" not in turned
    assert "game session" not in turned
    table.gm.post("file-session", 1, operation=frost.id)
    assert "1 game session" in table.gm.part("operations", operation=frost.id)


def test_the_case_file_turns_to_what_was_just_made(table):
    made = table.gm.post("add-operation", name="Thaw")["Fieldsheet-Entry"]
    thaw = Operation.objects.get()
    assert f"part/notes?operation={thaw.id}" in table.gm.get("open-case-file", made=made).content.decode()
    add_note(table, "A", operation=thaw)
    made = table.gm.post("add-case-note", title="B", operation=thaw.id)["Fieldsheet-Entry"]
    assert 'aria-label="B"' in table.gm.get("open-case-file", made=made).content.decode()


def test_the_campaign_notes_move_whole_into_an_operation(table):
    table.gm.post("save-campaign-note", text="Bay 4\nis cold")
    thaw = add_operation(table)
    table.gm.post("change-case-note", Note.objects.get(), title="Background", operation=thaw.id)
    assert (thaw.notes.get().text, thaw.notes.get().title) == ("Bay 4\nis cold", "Background")
    assert "Bay 4" not in table.gm.part("notes")


def test_deleting_an_operation_keeps_what_it_held_and_can_be_undone(table):
    thaw = add_operation(table)
    add_note(table, "Dock", "Cold", thaw)
    table.gm.post("play-operation", operation=thaw.id)
    end_session(table)
    deleted = table.gm.post("discard-operation", thaw)
    assert "Dock" in table.gm.part("notes")
    assert "Thaw" not in table.okafor.part("case-head")
    table.gm.undo(deleted)
    assert (table.now().operation, thaw.notes.count(), thaw.sessions.count()) == (thaw, 1, 1)


def test_a_deleted_note_comes_back_by_undo_or_by_typing(table):
    note = add_note(table, "Dock", "Cold")
    table.gm.undo(table.gm.post("discard-case-note", note))
    assert Note.objects.get(title="Dock").text == "Cold"
    table.gm.post("discard-case-note", note)
    table.gm.post("save-case-note", note, base="Cold", text="Cold and dark")
    assert Note.objects.get(title="Recovered note").text == "Cold and dark"


def test_the_route_of_titled_notes_reaches_no_other(table):
    table.okafor.do("save-note", text="Mine")
    assert table.gm.send("save-case-note", Note.objects.get(), text="Not so").status_code == 404


def test_limits_and_repeated_names_are_refused(table, monkeypatch):
    thaw = add_operation(table)
    assert "already has" in table.gm.refused("add-operation", name=" thaw")
    monkeypatch.setattr("campaigns.operations.MOST_OPERATIONS", 1)
    monkeypatch.setattr(case_notes, "MOST_NOTES", 0)
    assert "at most 1" in table.gm.refused("add-operation", name="Frost")
    assert "at most 0" in table.gm.refused("add-case-note", title="Dock")
    assert "at most 2000" in table.gm.refused("save-previously", 1, text="x" * 2001)
    table.gm.post("discard-operation", thaw)
    assert "deleted since" in table.gm.refused("play-operation", operation=thaw.id)


def test_the_party_writes_one_page_together(table):
    table.okafor.post("save-party-page", text="Suspects\nPlaces")
    table.reyes.post("save-party-page", base="Suspects\nPlaces", text="Suspects: Hale\nPlaces")
    table.okafor.post("save-party-page", base="Suspects\nPlaces", text="Suspects\nPlaces: <b>pier</b>")
    for page in table.reyes.part("party-page"), table.gm.part("notes", note="party"):
        assert "Suspects: Hale Places: <b>pier</b>" in page
    base = Note.objects.get().text
    table.reyes.post("save-party-page", base=base, text=base.replace("Hale", "Cole"))
    table.okafor.post("save-party-page", base=base, text=base.replace("Hale", "Marsh"))
    copy = Note.objects.get().copies.first()
    table.reyes.post("settle-copy", copy, keep="on")
    assert copy.text in Note.objects.get().text


@pytest.fixture
def written(table):
    add_note(table, "Dock", "The café freezer hums", add_operation(table, "Freezer Burn"))
    table.gm.post("save-gm-note", table.okafor.character, text="Fears the freezer")
    table.gm.post("save-previously", 1, text="The freezer opened")
    table.okafor.do("save-note", text="Ask about the freezer")
    table.reyes.post("save-party-page", text="Freezer 4")
    return table


def test_the_gm_searches_everything(written):
    found = written.gm.part("case-found", words="FREEZER")
    assert found.startswith("Freezer Burn Operation")
    for title in "Dock", "Private notes on Okafor", "Okafor’s notes", "Party page", "Previously… (session 1)":
        assert title in found
    assert written.gm.part("case-found", words="hums cafe") == "Dock Note The café freezer hums"


def test_a_player_searches_only_what_they_may_see(written):
    assert written.reyes.part("case-found", words="freezer") == "Party page Note Freezer 4"
    assert "Ask about" in written.okafor.part("case-found", words="freezer")
    assert "Nothing like that" in written.okafor.part("case-found", words="fears")


def test_a_player_finds_neither_unshown_handouts_nor_blacked_out_words(table):
    report = Handout.objects.create(campaign=table.campaign, title="Report", text="Lungs hold ||brine||")
    assert "Nothing like that" in table.okafor.part("case-found", words="lungs")
    table.gm.post("show-handout", report, who=table.okafor.character.id)
    assert "Report Handout Lungs hold" in table.okafor.part("case-found", words="lungs")
    assert "Nothing like that" in table.okafor.part("case-found", words="brine")
    assert "Nothing like that" in table.reyes.part("case-found", words="lungs")
    assert "Report" in table.gm.part("case-found", words="brine")


def test_a_campaign_file_carries_it_all(written):
    gm = written.gm
    gm.post("play-operation", operation=Operation.objects.get().id)
    end_session(written)
    gm.post("tell-previously", 1, told="on")
    copy = import_campaign(gm, gm.get("export-campaign").content)
    for name in "operations", "notes":
        assert copy.part(name) == gm.part(name)
    assert copy.part("case-found", words="freezer") == gm.part("case-found", words="freezer")
    assert "Freezer Burn Previously: The freezer opened" in text_of(copy.get("recap", session=1))


def test_preparing_changes_nothing_that_a_player_gets(table):
    okafor = table.okafor
    okafor.roll("search", 11)
    end_session(table)

    def received():
        parts = table.campaign.played.sheet.parts
        pages = [okafor.get("sheet-part", okafor.character, name, words="frost") for name in parts]
        pages += [okafor.get("recap-part", name) for name in ("recap-head", "story")]
        pages += [okafor.get("export-characters"), okafor.get("stream")]
        return [page.content for page in pages]

    before = received()
    frost = add_operation(table, "Frost")
    note = add_note(table, "Frost", "Frost", frost)
    table.gm.post("rename-operation", frost, name="Frostbite")
    table.gm.post("change-case-note", note, title="Hoarfrost")
    table.gm.post("save-previously", 1, text="Frost")
    table.gm.post("roll", okafor.character, key="DEX", secret="on", dice=[22])
    table.gm.undo(table.gm.post("discard-case-note", note))
    table.gm.post("discard-operation", frost)
    assert received() == before
