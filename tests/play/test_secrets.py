"""Two evenings that differ only in a secret must look the same to the players and the table display."""

import re

import pytest
from django.db import transaction

from campaigns.models import Campaign
from sheets.models import Character
from tests.table import operative, operatives_table, text_of
from tests.walk.window import Window, outline

ENTRY = "Fieldsheet-Entry"
_RANDOM = re.compile(
    r'(?<![a-z])[a-z]{12}(?![a-z])|datetime="[^"]*"|data-csrf="[^"]*"|csrfmiddlewaretoken" value="\w+"'
)


def all_received(evening, *secret):
    """Pages, parts, streams and replies, with random ids and times taken out."""
    with transaction.atomic():
        table = operatives_table()
        Campaign.objects.update(display_token="tv")
        cursor = table.reyes.roll("drive", 5)[ENTRY]
        received = list(evening(table, *secret))
        for player in (table.okafor, table.reyes):
            character = player.character
            received += [player.get("sheet", character), player.get("edit", character), player.get("lobby")]
            received += [
                player.get("sheet-part", character, name) for name in table.campaign.played.sheet.parts
            ]
            received.append(player.get("stream", page=f"sheet:{character.id}", cursor=cursor))
            received.append(player.get("stream", page="panel:", cursor=cursor))
        received += [
            table.anonymous.client.get(path) for path in ("/tv/tv/", f"/tv/tv/stream?cursor={cursor}")
        ]
        texts = [_RANDOM.sub("", response.content.decode()) for response in received]
        transaction.set_rollback(True)
    return texts


def secret_rolls(table, die, words):
    gm, okafor = table.gm, table.okafor
    who = [okafor.character.id, table.reyes.character.id]
    gm.post("roll-in-secret", key="search", name="Search", who=who, dice=[die, die], reason=words)
    gm.post("roll", okafor.character, key="forensics", secret="on", dice=[die])
    gm.undo(gm.post("roll", okafor.character, key="drive", secret="on", dice=[die]))
    gm.post("roll-loose-at-table", expression="1d100", secret="on", dice=[die])
    gm.post("save-campaign-note", text=words)
    gm.post("save-gm-note", okafor.character, text=words)
    for number in range(len(words)):
        gm.post("make-npc", text=f"Name: {words} {number}\nDEX {die} HP 200\n{words} {die}", present="on")
    npc = Character.objects.filter(is_npc=True).first()
    gm.post("roll", npc, key="DEX", dice=[die])
    gm.post("take-hit", npc, value=die)
    gm.post(
        "oppose",
        first=okafor.character.id,
        second=npc.id,
        first_key="DEX",
        second_key="search",
        dice=[11, 50 + die // 10],
    )
    gm.post("judge", key="forensics", name="Forensics", who=who, needs=50 + len(words))
    yield okafor.roll("alertness", die, secret="on")
    yield okafor.roll("drive", 90)
    yield okafor.do("set-mark", okafor.rating("Search"), marked="on")
    yield okafor.do("set-mark", okafor.rating("Search"))


def test_secret_rolls_notes_and_npcs_change_nothing_that_players_receive(db):
    assert all_received(secret_rolls, 3, "Ghoul") == all_received(secret_rolls, 97, "Watchman")


def no_secret(table):
    yield table.okafor.roll("search", 5)


def some_secret(table):
    table.gm.post("roll", table.okafor.character, key="search", secret="on", dice=[90])
    yield from no_secret(table)


def test_players_cannot_tell_that_the_gm_rolled_at_all(db):
    assert all_received(some_secret) == all_received(no_secret)


def hidden_sanity(table, san, loss):
    gm, okafor = table.gm, table.okafor
    gm.post("change-resource", okafor.character, resource="SAN", how="set", value=san)
    gm.post("set-detail", okafor.character, "breaking_point", value=san - 20)
    okafor.roll("SAN", 5)
    gm.post("change-setting", "hide_sanity", value="on")
    gm.post("change-resource", okafor.character, resource="SAN", step=-loss)
    yield okafor.do("set-stat", "POW", value=12)
    for _ in range(2):
        gm.post("call-for-sanity", who=[okafor.character.id], loss=f"0/{loss}", source="unnatural")
    first = okafor.character.asks.first()
    okafor.post("choose-dice", own="on")
    yield okafor.send("answer", okafor.character, first)
    yield okafor.do("answer", first, dice=[95])
    yield okafor.get("sheet-part", okafor.character, "prompts")
    yield okafor.do("take-loss", bond=okafor.character.bonds.first().id, dice=[1])


def test_hidden_san_is_withheld_from_all_that_players_receive(db):
    assert all_received(hidden_sanity, 61, 2) == all_received(hidden_sanity, 34, 4)


@pytest.mark.parametrize(
    ("route", "arguments", "data"),
    [
        ("change-resource", [], {"resource": "SAN", "how": "set", "value": 99}),
        ("set-detail", ["breaking_point"], {"value": 0}),
    ],
)
def test_players_cannot_overwrite_hidden_san(table, route, arguments, data):
    table.gm.post("change-setting", "hide_sanity", value="on")
    assert "only the Administrator" in table.okafor.refused(route, table.okafor.character, *arguments, **data)


def edited_in_hiding(table, undone):
    table.gm.post("change-setting", "hide_sanity", value="on")
    for value in undone:
        table.gm.undo(table.gm.post("set-detail", table.okafor.character, "breaking_point", value=value))
    yield from no_secret(table)


def test_players_cannot_tell_that_a_hidden_breaking_point_was_edited(db):
    assert all_received(edited_in_hiding, [30]) == all_received(edited_in_hiding, [])


def test_only_their_own_page_follows_an_operative_lost_while_san_is_hidden(table):
    table.gm.post("change-setting", "hide_sanity", value="on")
    own, other = (
        Window("sheet", each.path("sheet", each.character), each.seat, each.seat.holders.get().user)
        for each in (table.okafor, table.reyes)
    )
    after, cursor = table.now().last_seq, other.cursor
    table.gm.post("change-resource", table.okafor.character, resource="SAN", how="set", value=0)
    for window in own, other:
        window.hear(table.campaign.id, after)
        assert outline(window.page.body) == outline(window.reloaded().body)
    assert other.cursor == cursor


def test_a_secret_mark_counts_and_survives_the_players_clearing(table):
    okafor = table.okafor
    table.gm.post("change-setting", "improvement", value="1")
    table.gm.post("roll", okafor.character, key="search", secret="on", dice=[90])
    okafor.roll("search", 90)
    okafor.do("set-mark", okafor.rating("Search"))
    table.gm.post("improve", number=1)
    assert okafor.rating("Search").value == 41


@pytest.mark.parametrize("by_gm", [True, False])
def test_a_secret_roll_can_be_revealed(table, by_gm):
    okafor = table.okafor
    roll = (table.gm if by_gm else okafor).post(
        "roll", okafor.character, key="search", secret="on", dice=[90]
    )
    assert "Failure" not in okafor.part("journal")
    table.gm.post("reveal", roll[ENTRY])
    assert "90 Okafor · Search 40% Failure · box marked" in table.reyes.part("journal")
    assert not okafor.character.marks.get().secret
    table.gm.undo(roll)
    assert not okafor.marked("Search")


def test_an_npcs_revealed_roll_keeps_its_numbers(table):
    guard = table.add(operative("Guard", {"Firearms": 47}, npc=True))
    table.gm.post("reveal", table.gm.post("roll", guard, key="firearms", dice=[12])[ENTRY])
    assert "12 Guard · Firearms Success" in text_of(table.reyes.part("journal"))
