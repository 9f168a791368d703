"""The Administrator's side of Part 1."""

import re

import pytest

from rolls.models import Ask
from sheets.models import Character
from tests.table import operative, text_of

ENTRY = "Fieldsheet-Entry"


@pytest.fixture
def tanaka(table):
    return table.player(operative("Tanaka", {"Pilot (Airplane)": 50}))


def ids(*people):
    return [person.character.id for person in people]


def answer(person, *dice):
    return person.do(
        "answer", Ask.objects.get(character=person.character, answer=None, closed=False), dice=dice
    )


def test_a_task_without_a_roll(table, tanaka):
    people = (table.okafor, table.reyes, tanaka)
    reply = text_of(table.gm.post("judge", key="forensics", name="Forensics", who=ids(*people), needs=40))
    assert "Okafor managed needs 40, has 40" in reply
    assert "Reyes fell short needs 40, has 30 · box marked" in reply
    assert [person.marked("Forensics") for person in people] == [False, True, False]
    seen = table.reyes.part("journal")
    assert "Fell short" in seen
    assert "40" not in seen


def test_no_real_challenge_and_stat_levels_mark_nothing(table):
    both = ids(table.okafor, table.reyes)
    table.gm.post("judge", key="forensics", name="Forensics", who=both, needs=60, easy="on")
    reply = text_of(table.gm.post("judge", key="INT", name="INT", who=both, needs=13))
    assert "Okafor managed needs 13, has 15 — Reyes fell short needs 13, has 10" in reply
    assert not table.reyes.character.marks.exists()


def test_who_has_marks_the_best(table):
    table.okafor.roll("forensics", 90)
    matrix = table.gm.get("panel-part", "who-has").content.decode()
    assert re.search(
        r'<td class="best">40<span id="t-\w+"> ✓</span></td>\s*<td class="">30<span id="t-\w+"></span></td>',
        matrix,
    )
    assert "Foreign Language (Russian) 30 –" in text_of(matrix)
    assert "Skiing training 30 –" in text_of(matrix)


def test_a_call_waits_and_only_the_gm_undoes_its_answer(table, tanaka):
    gm, okafor = table.gm, table.okafor
    who = ids(okafor, table.reyes, tanaka)
    call = gm.post("call-for", key="forensics", name="Forensics", who=who, modifier="-20", reason="The stain")
    assert "Forensics −20 roll 20 or lower The stain" in okafor.part("prompts")
    assert "Forensics is at 0, so Tanaka cannot try it" in tanaka.part("prompts")
    rolled = answer(okafor, 21)
    assert okafor.marked("Forensics")
    assert "Okafor 21 failure Reyes waiting Roll Tanaka cannot try" in gm.part("waiting")
    assert "Only the Administrator" in okafor.refused("undo", rolled[ENTRY])
    assert "already" in okafor.refused(
        "answer", okafor.character, Ask.objects.get(character=okafor.character)
    )
    gm.undo(rolled)
    assert "asks" in okafor.part("prompts")
    gm.post("close-call", call[ENTRY])
    assert okafor.part("prompts") == gm.part("waiting") == ""


def test_a_near_type_is_rolled_and_marked(table, tanaka):
    near = {f"near-{tanaka.character.id}": "pilot (airplane)"}
    table.gm.post("call-for", key="pilot (helicopter)", name="Pilot (Helicopter)", who=ids(tanaka), **near)
    assert "Near enough to Pilot (Helicopter)" in text_of(answer(tanaka, 51))
    assert tanaka.marked("Pilot (Airplane)")


@pytest.mark.parametrize(
    ("price", "prompt"),
    [
        ({"price": "no-chance"}, "Reyes has no chance"),
        ({"price": "lower-chance", "penalty": 20}, "Athletics −20 untrained roll 10 or lower"),
        ({"price": "stat-test", "stat": "DEX"}, "DEX × 5 roll 50 or lower"),
        (
            {"price": "drawback", "drawback": "It takes all day"},
            "roll 30 or lower · Without training in Skiing: It takes all day",
        ),
    ],
)
def test_the_price_of_missing_training(table, price, prompt):
    assert "Price for Reyes" in table.gm.part("task", key="TRAINING:skiing")
    who = ids(table.okafor, table.reyes)
    table.gm.post("call-for", key="TRAINING:skiing", name="Skiing", uses="athletics", who=who, **price)
    assert "Skiing (Athletics) roll 30 or lower" in table.okafor.part("prompts")
    assert prompt in table.reyes.part("prompts")


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ([50, 30], "Okafor wins"),
        ([50, 11], "Reyes wins"),
        ([90, 70], "Nobody wins"),
        ([30, 30], "Nobody wins"),
    ],
)
def test_opposed_rolls(table, dice, outcome):
    first, second = ids(table.okafor, table.reyes)
    table.gm.post("oppose", first=first, second=second, first_key="DEX", second_key="DEX", dice=dice)
    assert outcome in table.reyes.part("result")


def test_npcs_are_made_copied_and_take_turns(table):
    gm = table.gm
    gm.post("make-npc", text="Guard\nDEX 11 HP 14\nfirearms 45%; Lock Forcing: 35", present="on")
    guard = Character.objects.get(name="Guard")
    gm.post("copy-npc", guard)
    gm.post("set-stat", guard, "STR", value=12)
    scene = gm.part("scene")
    assert re.findall(r"(\d+) (Okafor|Reyes|Guard 2|Guard)", scene) == [
        ("12", "Okafor"),
        ("11", "Guard"),
        ("11", "Guard 2"),
        ("10", "Reyes"),
    ]
    assert "Firearms 45 Lock Forcing 35" in gm.part("fighter", character=guard.id)
    assert guard.resources.get(name="HP").maximum == 15
    assert "name" in gm.refused("make-npc", text=" ")
    gm.undo(gm.post("delete-npc", guard))
    assert guard.ratings.get(key="firearms").value == 45


def test_points_for_several_at_once(table):
    who = ids(table.okafor, table.reyes)
    table.gm.post("award", who=who, what="skill:unnatural", how="gain", value=45)
    assert [table.okafor.has("SAN"), table.reyes.has("SAN")] == [44, 50]
    table.gm.post("award", who=who, what="resource:SAN", how="lose", value=2)
    assert [table.okafor.has("SAN"), table.reyes.has("SAN")] == [42, 48]
    assert "Okafor" not in table.reyes.part("history")


def test_a_private_note_reaches_one_player(table):
    table.gm.post("pass-note", table.okafor.character, text="Reyes is lying")
    assert "Reyes is lying" in table.okafor.part("prompts")
    table.gm.post("hand-over", table.okafor.character, seat=table.reyes.seat.id)
    for part in ("prompts", "history", "journal"):
        assert "lying" not in text_of(table.reyes.get("sheet-part", table.okafor.character, part))


def test_an_archived_campaign_is_read_only_until_restored_or_deleted(table):
    gm, okafor = table.gm, table.okafor
    okafor.roll("search", 90)
    assert "Archive" in gm.refused("delete-campaign", name="Cold Storage")
    gm.post("archive", value="on")
    assert "archived" in okafor.refused("roll", okafor.character, key="search")
    assert "type its name" in gm.refused("delete-campaign", name="Cold")
    gm.post("delete-campaign", name="cold storage")
    assert not Character.objects.exists()


def test_the_display_link_can_be_revoked(table):
    table.gm.post("set-display-link", wanted="on")
    address = f"/tv/{table.now().display_token}/"
    table.okafor.roll("search", 73)
    assert "73 Okafor Search 40% Failure" in text_of(table.anonymous.client.get(address))
    table.gm.post("set-display-link")
    assert table.anonymous.client.get(address).status_code == 404
    assert table.anonymous.client.get("/tv//").status_code == 404


def test_the_admin_searches_but_changes_no_game_state(table, admin_client):
    character = table.okafor.character
    assert "Okafor" in text_of(admin_client.get("/admin/sheets/character/?q=cold&is_npc__exact=0"))
    assert "Cold Storage" in text_of(admin_client.get("/admin/campaigns/campaign/?q=reyes"))
    assert "Reyes" in text_of(admin_client.get("/admin/campaigns/user/?q=reyes"))
    for address in (
        f"/admin/sheets/character/{character.id}/change/",
        f"/admin/sheets/character/{character.id}/delete/",
        f"/admin/campaigns/campaign/{table.campaign.id}/change/",
        f"/admin/campaigns/user/{table.okafor.user.id}/delete/",
    ):
        assert admin_client.post(address, {"name": "x", "post": "yes"}).status_code == 403


def test_the_reason_for_a_secret_roll_is_not_revealed_with_it(table):
    who = ids(table.okafor, table.reyes)
    rolled = table.gm.post(
        "roll-in-secret", key="search", name="Search", who=who, reason="A bug", dice=[7, 90]
    )
    assert "07 Okafor success 40% 90 Reyes failure 20% · box marked A bug" in table.gm.part("journal")
    table.gm.post("reveal", rolled[ENTRY])
    assert "07 Okafor success" in table.reyes.part("journal")
    assert "A bug" not in table.reyes.part("journal")
    assert "Okafor: 07, Success, 40%; Reyes: 90" in text_of(table.reyes.get("export-journal"))


def test_a_character_on_paper_cannot_be_claimed(table):
    tanaka = table.add(operative("Tanaka"))
    table.gm.post("hand-over", tanaka, seat=table.gm.seat.id)
    assert "Tanaka" not in text_of(table.reyes.get("lobby"))
    assert "taken" in table.reyes.refused("claim", tanaka)
    assert "On paper" in table.gm.part("party")


def test_a_new_npc_can_fight_at_once(table):
    table.gm.post("make-npc", text="Guard\nknife\nArmor 3")
    guard = table.campaign.characters.get(name="Guard")
    assert [weapon.name for weapon in guard.weapons.all()] == ["Knife", "Unarmed"]
    hit = table.gm.post("take-hit", guard, value=5)
    assert "3 stopped by armor" in text_of(hit)


def test_ending_the_session_names_what_is_still_open(table):
    table.okafor.do("test-sanity", loss="1/2", source="violence", dice=[98])
    table.gm.post("call-for", key="search", name="Search", who=ids(table.reyes))
    assert "the call for Search; Okafor’s SAN loss." in table.gm.part("end")


def test_numbers_keep_their_order_after_a_name_in_arabic(table):
    nur = table.player(operative("نور", bonds=[{"name": "ليلى", "score": 9}]))
    reply = nur.do("step-bond", nur.character.bonds.get(), step=-1)
    assert "ليلى\N{LEFT-TO-RIGHT MARK} 9 → 8" in text_of(reply)


def test_a_drawback_or_a_near_type_is_named_however_the_task_is_settled(table):
    skiing = {"key": "TRAINING:skiing", "name": "Skiing", "uses": "athletics", "who": ids(table.reyes)}
    for route in ("roll-in-secret", "judge"):
        reply = table.gm.post(route, **skiing, price="drawback", drawback="A ski snaps", needs=20)
        assert "Without training in Skiing: A ski snaps" in text_of(reply)
    near = {f"near-{table.okafor.character.id}": "foreign language (french)"}
    spanish = {"key": "foreign language (spanish)", "name": "Spanish", "who": ids(table.okafor)}
    reply = table.gm.post("judge", **spanish, **near, needs=55)
    assert "Foreign Language (French). Near enough to Spanish" in text_of(reply)
