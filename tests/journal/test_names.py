"""Journals and campaign files hold the names of rows and fields, and `names.txt` pins them.

After renaming a model or a column, give its first name in `JOURNAL_NAME` or `JOURNAL_FIELDS`.
A name leaves the list only with a step in `campaigns.upgrades` that takes it out of stored data.
"""

from pathlib import Path

from campaigns.journal.changes import row_models
from campaigns.journal.edits import Edit
from campaigns.journal.writing import write_as
from campaigns.models import Seat
from screens import checks
from screens.screen import Part
from screens.sheet import Sheet
from tests.transfer.moving import import_campaign


def stored_names():
    return {
        f"{row}.{name}": field
        for row, model in row_models().items()
        if not model.__module__.startswith("tests.")
        for name, field in model.journal_fields().items()
    }


def test_no_stored_name_is_lost_or_unpinned():
    pinned = set(Path(__file__).with_name("names.txt").read_text(encoding="utf-8").split())
    assert pinned == stored_names().keys()


def test_only_fields_that_exist_are_exported():
    for model in row_models().values():
        assert set(model.EXPORTED) <= {field.attname for field in model._meta.concrete_fields}


def test_no_field_is_left_out_of_campaign_files_by_oversight():
    carried = {name: model for name, model in row_models().items() if model.EXPORTED}
    left_out = {
        name
        for name, field in stored_names().items()
        if (model := carried.get(name.partition(".")[0])) and field.attname not in ("id", *model.EXPORTED)
    }
    bookkeeping = {"entry.key", "entry.then_go", "entry.asked_by", "entry.imported", "storedfile.spare"}
    assert left_out == {"campaign.display_token", *bookkeeping}


def test_a_renamed_column_keeps_its_name_in_the_journal_and_in_files(table, monkeypatch):
    monkeypatch.setattr(Seat, "JOURNAL_FIELDS", {"name": "called"})
    Seat.journal_fields.cache_clear()
    try:
        entry = write_as(
            table.gm.seat, lambda draft: (draft.set(draft.seat, name="Gus"), draft.record(Edit()))
        )
        assert [(change["row"], change["field"]) for change in entry.changes] == [("seat", "called")]
        file = table.gm.get("export-campaign").json()
        assert "Gus" in {seat["called"] for seat in file["campaign"]["seat"]}
        assert import_campaign(table.stranger, file).campaign.seats.filter(name="Okafor").exists()
        table.gm.post("undo", entry)
        assert Seat.objects.get(id=table.gm.seat.id).name == "Gwen"
    finally:
        Seat.journal_fields.cache_clear()


def test_watching_a_topic_that_does_not_exist_fails_a_check(monkeypatch):
    assert checks.watched_topics_exist() == []
    monkeypatch.setitem(Sheet.parts, "typo", Part("", "rating:{id} ratings kind:rol"))
    assert [error.msg.split("“")[2].split("”")[0] for error in checks.watched_topics_exist()] == [
        "ratings",
        "kind:rol",
    ]
