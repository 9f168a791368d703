"""Large imports and deletions are many transactions, and still happen whole or not at all."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from campaigns.bulk import batches, hidden
from campaigns.models import Campaign, Device, Hidden
from screens.transfer import downloads, staging
from screens.transfer.campaign_file import importing
from screens.transfer.views import exports
from sheets.models import CampaignSkill, Character, Lore
from tests.table import operative, text_of
from tests.transfer.example import played_characters
from tests.transfer.moving import confirm, confirmation, file_of, import_campaign, send_campaign


@pytest.fixture
def played(db):
    return played_characters()


def row_counts():
    ours = [model for model in apps.get_models() if model._meta.app_label in ("campaigns", "sheets", "rolls")]
    return {model: model._base_manager.count() for model in ours if model is not Device}


def before(monkeypatch, module, name, interruption):
    real = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: (interruption(), real(*given))[1])


def fail():
    raise OperationalError("disk full")


def test_a_campaign_is_out_of_sight_until_it_is_whole_and_its_importer_sees_how_far_it_is(
    played, monkeypatch
):
    seen = []

    def look():
        percents = [
            each.client.get(reverse("import-progress"), {"key": "k"}).json()["percent"]
            for each in (played.stranger, played.gm)
        ]
        seen.extend([*percents, "Cold Storage" in text_of(played.stranger.client.get("/"))])

    before(monkeypatch, importing, "check_saved", look)
    import_campaign(played.stranger, played.gm.get("export-campaign").content, key="k")
    assert seen == [80, None, False]
    assert not Hidden.objects.exists()


def test_an_import_that_fails_at_the_last_leaves_no_row(played, monkeypatch):
    file, counts = played.gm.get("export-campaign").content, row_counts()
    before(monkeypatch, importing, "check_saved", fail)
    assert send_campaign(played.stranger, file).status_code == 503
    assert row_counts() == counts


def test_a_sweep_takes_what_was_abandoned_and_that_can_no_longer_be_finished(played, monkeypatch):
    file, counts = played.gm.get("export-campaign").content, row_counts()

    def sweep():
        hidden.sweep(timezone.now() - timedelta(minutes=10))
        assert Hidden.objects.exists()
        hidden.sweep(timezone.now() + timedelta(seconds=1))

    before(monkeypatch, importing, "_open", sweep)
    assert send_campaign(played.stranger, file).status_code == 503
    assert row_counts() == counts


def test_a_deletion_that_was_interrupted_stays_a_deletion(played, monkeypatch):
    counts = row_counts()
    gm = import_campaign(played.gm, played.gm.get("export-campaign").content)
    Campaign.objects.filter(id=gm.campaign.id).update(archived=True)
    with monkeypatch.context() as patch:
        before(patch, batches, "delete", fail)
        assert gm.send("delete-campaign", name=gm.campaign.name).status_code == 503
    assert gm.get("panel").status_code == 404
    hidden.sweep(timezone.now() + timedelta(seconds=1))
    assert row_counts() == counts


def test_a_file_may_have_its_keys_and_rows_in_any_order(played, monkeypatch):
    monkeypatch.setattr(batches, "ROWS", 3)
    file = played.gm.get("export-campaign").json()
    file["campaign"]["entry"].reverse()
    gm = import_campaign(played.stranger, json.dumps(file, sort_keys=True, indent=1).encode("utf-8-sig"))
    assert gm.get("export-journal").content.startswith(played.gm.get("export-journal").content)


def test_a_file_that_lacks_only_its_last_brace_is_refused(played):
    assert "cut short" in text_of(send_campaign(played.gm, played.gm.get("export-campaign").content[:-1]))


@pytest.mark.parametrize("export", ["export-campaign", "export-journal"])
def test_a_long_export_is_streamed(played, monkeypatch, export):
    short = played.gm.get(export)
    monkeypatch.setattr(downloads, "IN_MEMORY_BYTES", 100)
    long = played.gm.get(export)
    assert long.streaming
    assert (long.getvalue(), long["Content-Disposition"]) == (short.content, short["Content-Disposition"])


def test_many_characters_are_exported_as_few_are(played, monkeypatch):
    few = played.gm.get("export-characters").json()
    monkeypatch.setattr(exports, "_MOST_INDENTED", 1)
    assert played.gm.get("export-characters").json() == few


def crowd(size=staging.MOST_UNSTAGED + 1):
    sheet = operative("Extra", notes="Owes money").model_dump(mode="json") | {
        "skills": [{"name": "Search", "rating": 40, "marked": True}],
        "lore": [{"kind": "tome", "name": "The Ledger"}],
    }
    return [sheet | {"name": f"Extra {number}"} for number in range(size)]


def extras(table):
    sheets = table.gm.get("export-characters").json()["characters"]
    return [sheet for sheet in sheets if sheet["name"].startswith("Extra")]


@pytest.mark.parametrize("who", ["gm", "okafor"])
def test_many_characters_arrive_as_few_do_and_once_and_can_be_undone(table, monkeypatch, who):
    person, results = getattr(table, who), []
    for most_unstaged in staging.MOST_UNSTAGED, 100:
        form = confirmation(person, file=file_of(*crowd()))
        monkeypatch.setattr(staging, "MOST_UNSTAGED", most_unstaged)
        assert [confirm(person, form).status_code for _ in range(2)] == [302, 302]
        results.append((extras(table), list(person.seat.characters.order_by("name").values_list("name"))))
        table.gm.post("undo", table.campaign.entries.get(key=form["key"]))
        assert not extras(table)
    assert results[0] == results[1]
    assert len(results[0][0]) == len(crowd())
    assert Campaign.objects.count() == 1


def test_undoing_an_import_takes_no_queries_for_each_character(table):
    def queries_to_undo(size):
        form = confirmation(table.gm, file=file_of(*crowd(size)))
        confirm(table.gm, form)
        with CaptureQueriesContext(connection) as queries:
            table.gm.post("undo", table.campaign.entries.get(key=form["key"]))
        assert not extras(table)
        return len(queries)

    assert queries_to_undo(22) < queries_to_undo(2) + 20


def test_many_characters_share_a_tome_that_is_already_here(table):
    for sheets in crowd(1), crowd():
        confirm(table.gm, confirmation(table.gm, file=file_of(*sheets)))
    assert [len(sheet["lore"]) for sheet in extras(table)] == [1] * (1 + len(crowd()))
    assert Lore.objects.count() == 1


def test_play_goes_on_while_characters_are_staged_and_a_new_skill_reaches_them(table, monkeypatch):
    form = confirmation(table.gm, file=file_of(*crowd()))

    def play():
        assert not extras(table)
        table.okafor.roll("search", 12)
        if not CampaignSkill.objects.exists():
            table.gm.post("add-listing", name="Dowsing", base=10)

    before(monkeypatch, staging, "write", play)
    confirm(table.gm, form)
    assert ["Dowsing" in str(sheet) for sheet in extras(table)] == [True] * len(crowd())


def test_staged_characters_go_if_their_import_fails(table, monkeypatch):
    form, counts = confirmation(table.gm, file=file_of(*crowd())), row_counts()
    before(monkeypatch, staging, "write", fail)
    assert confirm(table.gm, form).status_code == 503
    assert row_counts() == counts
    assert not Character.objects.filter(name__startswith="Extra").exists()
