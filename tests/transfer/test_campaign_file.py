import json
import re

import pytest
from django.db import transaction
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.journal.changes import row_models
from campaigns.models import Campaign, Rejoin
from games.percentile.skills.tasks import TaskCall
from screens.transfer.campaign_file.contents import carried_models
from tests.journal.indexed import assert_journal_is_indexed
from tests.table import Person, text_of
from tests.transfer.example import FOLDER, played_characters, played_pool
from tests.transfer.moving import import_campaign, preview, send_campaign, upload


@pytest.fixture
def played(db):
    return played_characters()


def exported(gm):
    return gm.get("export-campaign").json()


def ids_in(file):
    return {row["id"] for table in file["campaign"].values() for row in table}


def last_entry(file, kind):
    return next(entry for entry in reversed(file["campaign"]["entry"]) if entry["kind"] == kind)


@pytest.mark.parametrize("cast", [played_characters, played_pool])
def test_a_campaign_arrives_whole_as_often_as_it_is_imported(db, cast):
    table = cast()
    file = exported(table.gm)
    for _ in range(2):
        gm = import_campaign(table.stranger, file)
        again = exported(gm)
        assert not ids_in(file) & set(re.findall(r"\w+", json.dumps(again)))
        assert gm.get("export-characters").json() == table.gm.get("export-characters").json()
        assert gm.get("export-journal").content.startswith(table.gm.get("export-journal").content)
        again["campaign"]["entry"].pop()
        assert {label: len(rows) for label, rows in again["campaign"].items()} == {
            label: len(rows) for label, rows in file["campaign"].items()
        }
    assert_journal_is_indexed()
    assert gm.campaign.name == "Cold Storage (2)"
    assert exported(table.gm) == file


@pytest.mark.parametrize("example", sorted(each.name for each in FOLDER.iterdir()))
def test_the_stored_examples_open(table, example):
    gm = import_campaign(table.stranger, (FOLDER / example).read_bytes())
    assert re.search("Okafor|Wren", gm.part("party"))


def test_only_the_ways_in_stay_behind():
    left_out = {model.__name__ for model in row_models().values() if model not in carried_models()}
    assert left_out == {"Invitation", "Rejoin", "SeatHolder", "SignInLink", "TurnMarker"}


def test_the_file_lets_nobody_in(played):
    campaign = played.now()
    text = played.gm.get("export-campaign").content.decode()
    for secret in (
        campaign.display_token,
        campaign.invitation.code,
        played.campaign.invitation.code,
        "user_id",
    ):
        assert secret not in text


def test_a_player_takes_their_seat_again_and_play_goes_on(played):
    gm = import_campaign(played.stranger, exported(played.gm))
    seat = gm.campaign.seats.get(name="Okafor")
    okafor = Person(gm.campaign, seat=seat, character=seat.characters.get())
    okafor.client.post(reverse("join", args=[gm.campaign.invitation.code]), {"seat": seat.id})
    gm.post("answer-rejoin", Rejoin.objects.get(), approve="on")
    assert "Search" in okafor.part("prompts")
    assert "secret" not in okafor.part("journal")
    okafor.do("answer", okafor.character.asks.get(), dice=[5])
    gm.post("change-setting", "improvement", value="1")
    gm.post("improve", number=2)
    assert okafor.rating("Forensics").value == 41


def test_one_form_sent_twice_makes_one_campaign(played):
    first, second = (import_campaign(played.gm, exported(played.gm), key="once") for _ in range(2))
    assert first.campaign == second.campaign


def test_what_happened_before_the_import_cannot_be_undone(played):
    gm = import_campaign(played.stranger, exported(played.gm))
    assert "imported" in gm.refused("undo", gm.campaign.entries.get(kind=TaskCall.KIND))


def test_another_campaigns_ids_are_replaced_wherever_they_stand(played):
    file = exported(played.gm)
    theirs = played.gm.post("change-setting", "name", value="Theirs")["Fieldsheet-Entry"]
    account = {"row": "user", "id": "1", "field": "is_superuser", "before": True, "after": False}
    entry = last_entry(file, TaskCall.KIND)
    entry["data"]["reason"] = f"/x/{theirs}/"
    entry["follows"] = theirs
    entry["changes"].append(account)
    escaped = json.dumps(file).replace(theirs, f"\\u{ord(theirs[0]):04x}{theirs[1:]}")
    stored = import_campaign(played.stranger, escaped.encode()).campaign.entries.get(kind=TaskCall.KIND)
    assert theirs not in json.dumps([stored.data, stored.follows])
    assert account["row"] not in json.dumps(stored.changes)


@pytest.mark.parametrize(
    ("label", "values", "reason"),
    [
        ("character", {"campaign_id": "nosuchthings"}, "character’s campaign is not in the file"),
        ("character", {"name": "x" * 101}, "character’s name is"),
        ("character", {"name": "a\0"}, "null character"),
        ("character", {"id": "1"}, "an id is not"),
        ("rating", {"value": 100}, "rating is repeated, incomplete or impossible"),
        ("operative", {"breaking_point": 1000}, "characters cannot be read"),
        ("campaign", {"display_token": "known"}, "no place for “display_token”"),
        ("campaign", {"session_number": 10**9}, "game sessions are missing"),
        ("seat", {"role": "gm"}, "one GM"),
        ("entry", {"kind": "unheard-of"}, "of its journal cannot be read"),
        ("entry", {"kind": "loose", "data": {}}, "of its journal cannot be read"),
        ("entry", {"seq": 1}, "entries are missing"),
        ("seatholder", {}, "no place for “seatholder”"),
        ("ask", {"terms": {}}, "cannot be read"),
    ],
)
def test_a_damaged_file_is_refused_whole(played, label, values, reason):
    file = exported(played.gm)
    for row in file["campaign"].setdefault(label, [{}]):
        row |= values
    assert reason in text_of(send_campaign(played.stranger, file))
    assert Campaign.objects.count() == 1


def test_each_kind_of_file_is_sent_to_its_own_door(played):
    assert "use Import" in text_of(send_campaign(played.gm, played.gm.get("export-characters").content))
    assert "whole campaign" in text_of(preview(played.gm, file=upload(exported(played.gm))))
    assert "cut short" in text_of(send_campaign(played.gm, b"[" * 100_000))


@settings(derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.data(), st.sampled_from([None, "", "x", -1, 10**30, 1.5, [], [1], {}, {"a": 1}, True]))
def test_one_wrong_value_is_refused_or_harmless(played, data, wrong):
    file = json.loads(data.draw(st.sampled_from(sorted(FOLDER.iterdir()))).read_bytes())
    holder = file["campaign"]
    journal = next(name for name in holder if name.endswith("entry"))
    key = data.draw(st.sampled_from([*holder, *[journal] * 15]))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 9)) < 9:
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = wrong
    with transaction.atomic():
        response = send_campaign(played.stranger, file)
        if response.status_code != 422:
            gm = Person(Campaign.objects.exclude(id=played.campaign.id).get(), played.stranger.user)
            pages = [gm.get(name) for name in ("panel", "recap", "export-journal", "export-campaign")]
            pages += [gm.get("sheet-part", each, "history") for each in gm.campaign.characters.all()]
            assert {page.status_code for page in pages} == {200}
        transaction.set_rollback(True)
