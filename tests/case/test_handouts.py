import json
import re

import pytest
from django.db import connection
from django.http import HttpResponse
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign
from rules.blackouts import BAR, passages
from tests.case.preparing import prepare, upload
from tests.play.test_secrets import all_received
from tests.pool.cast import pool_table
from tests.released.fixtures import unpacked
from tests.table import text_of
from tests.transfer.moving import import_campaign

ENTRY = "Fieldsheet-Entry"
TEXT = "The lungs hold ||[Forensics 40] ice||, and ||salt||."
ICE, SALT = (passage.key for passage in passages(TEXT))


def ids(*people):
    return [person.character.id for person in people]


def tv(table, path=""):
    Campaign.objects.update(display_token="tv")
    return table.anonymous.client.get(f"/tv/tv/{path}")


def test_a_handout_reaches_those_it_is_shown_to_until_it_is_taken_back(table):
    gm, okafor, reyes = table.gm, table.okafor, table.reyes
    handout = prepare(table, text="*Cold*", files=[upload()])
    picture = handout.attachments.get()
    assert "Not shown" in gm.part("handouts")
    gm.post("show-handout", handout, who=ids(okafor))
    assert "Autopsy New Your eyes only Cold Show the others" in okafor.part("handouts")
    assert "Shown to Okafor" in gm.part("handouts")
    assert "Autopsy" not in reyes.part("handouts") + reyes.part("journal") + reyes.part("prompts")
    assert [each.get("attachment", picture).status_code for each in (okafor, reyes)] == [200, 404]
    tag = okafor.get("attachment", picture)["ETag"]
    taken = gm.post("take-handout-back", handout)
    assert okafor.part("handouts") == ""
    assert (
        okafor.client.get(okafor.path("attachment", picture), headers={"If-None-Match": tag}).status_code
        == 404
    )
    assert okafor.get("sheet-part", okafor.character, "handout", id=handout.id).status_code == 404
    gm.undo(taken)
    assert "Cold" in okafor.part("handout", id=handout.id)


def test_a_handout_prompts_until_noticed_and_is_new_until_read_and_again_after_a_lift(table):
    okafor, handout = table.okafor, prepare(table, text=TEXT)
    shown = table.gm.post("show-handout", handout)
    assert "Autopsy" in okafor.part("prompts")
    okafor.do("notice-handouts")
    assert "Autopsy" not in okafor.part("prompts")
    assert "New" in okafor.part("handouts")
    okafor.do("read-handout", handout)
    assert "New" not in okafor.part("handouts")
    assert "New" in table.reyes.part("handouts")
    lifted = table.gm.post("lift-passage", handout, SALT)
    assert "Autopsy" in okafor.part("prompts")
    assert "New" in okafor.part("handouts")
    table.gm.undo(lifted)
    table.gm.undo(shown)
    assert "Autopsy" not in okafor.part("handouts") + okafor.part("journal")


def test_a_player_shows_the_others_all_but_what_was_lifted_for_them(table):
    gm, okafor, handout = table.gm, table.okafor, prepare(table, text=TEXT)
    assert okafor.send("share-handout", okafor.character, handout).status_code == 404
    gm.post("show-handout", handout, who=ids(okafor))
    gm.post("lift-passage", handout, SALT, who=ids(okafor))
    shared = okafor.do("share-handout", handout)
    assert f"hold {BAR} , and salt." in okafor.part("handouts")
    assert f"and {BAR} . Shown to everyone by Okafor" in table.reyes.part("handouts")
    okafor.undo(shared)
    assert table.reyes.part("handouts") == ""
    gm.post("black-out-passage", handout, SALT, who=ids(okafor))
    assert "salt" not in okafor.part("handouts")


def test_the_tv_shows_one_handout_as_everyone_may_read_it(table):
    gm, first, second = table.gm, prepare(table, text=TEXT, files=[upload()]), prepare(table, "Map")
    address = f"attachment/{first.attachments.get().id}"
    gm.post("show-handout", first, who=ids(table.okafor))
    gm.post("lift-passage", first, ICE, who=ids(table.okafor))
    assert tv(table, address).status_code == 404
    gm.post("set-handout-on-tv", first, wanted="on")
    gm.post("lift-passage", first, SALT)
    assert f"hold {BAR} , and salt." in text_of(tv(table))
    assert tv(table, address).status_code == 200
    gm.post("set-handout-on-tv", second, wanted="on")
    assert "Autopsy" not in text_of(tv(table))
    assert tv(table, address).status_code == 404
    gm.post("set-handout-on-tv", second)
    assert "Map" not in text_of(tv(table))


def secret_handouts(table, words):
    gm = table.gm
    for number in range(len(words)):
        unshown = prepare(table, f"{words} {number}", text=f"||{words}||", files=[upload()], clue="Search 40")
        gm.post("lift-passage", unshown, passages(unshown.text)[0].key, who=ids(table.okafor))
    gm.post("delete-handout", unshown)
    shown = prepare(table, text="Hold ||ice||.")
    gm.post("show-handout", shown)
    gm.post("set-handout-on-tv", shown, wanted="on")
    for number in range(len(words)):
        gm.post("change-handout", shown, title="Autopsy", text=f"Hold ||[Search {number + 1}] {words}||.")
    for player in table.okafor, table.reyes:
        yield player.get("sheet-part", player.character, "handout", id=shown.id)
        yield HttpResponse(re.sub(r"[\d-]{10} [\d:]{8}", "", player.get("export-journal").text))
        yield player.get("export-characters")
        for sought in "ab", "cde", "Hold":
            yield player.get("sheet-part", player.character, "case-found", words=sought)


def test_nothing_unshown_changes_what_players_or_the_display_receive(db):
    assert all_received(secret_handouts, "ab") == all_received(secret_handouts, "*cde*")


def test_a_change_reaches_the_holders_and_is_not_undone_behind_a_later_one(table):
    gm, okafor, handout = table.gm, table.okafor, prepare(table, text="Cold")
    early = gm.post("change-handout", handout, title="Autopsy", text="Colder")
    cursor = gm.post("show-handout", handout, who=ids(okafor))[ENTRY]
    assert "has been shown since" in gm.refused("undo", early[ENTRY])
    gm.post("change-handout", handout, title="Autopsy", text="Coldest")
    assert b"kind:handout" in okafor.get("stream", cursor=cursor).content
    assert "Autopsy" not in table.reyes.part("journal")


def test_two_devices_that_edit_one_handout_lose_no_word(table):
    handout = prepare(table, text="one\n\ntwo")
    for text in "one more\n\ntwo", "one\n\ntwo again":
        table.gm.post("change-handout", handout, title="Autopsy", text=text, base="one\n\ntwo")
    assert table.campaign.handouts.get().text == "one more\n\ntwo again"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " "}, "Give it a title"),
        ({"text": "x" * 20_001}, "at most 20000"),
        ({"text": "It was ||him"}, "needs || at its end"),
        ({"text": "||[Foresnics 40] ice||"}, "“Foresnics” is no skill"),
        ({"clue": "Forensics"}, "Say how much Forensics"),
        ({"clue": "Science 40"}, "needs its type"),
        ({"files": [upload() for _ in range(11)]}, "at most 10 pictures"),
    ],
)
def test_a_wrong_handout_is_refused_with_its_cause(table, fields, cause):
    assert cause in table.gm.refused("make-handout", **{"title": "Autopsy"} | fields)


def test_one_tap_judges_a_clue_and_one_undo_takes_it_all_back(table):
    gm, okafor, reyes = table.gm, table.okafor, table.reyes
    handout = prepare(table, clue="forensic 40")
    assert "Forensics 40 Judge Okafor manages Reyes falls short" in gm.part("handouts")
    judged = gm.post("judge-clue", handout, who=ids(okafor, reyes))
    assert "Autopsy" in okafor.part("handouts")
    assert not okafor.marked("Forensics")
    assert reyes.marked("Forensics")
    assert "Fell short" in reyes.part("journal")
    assert "Autopsy" not in reyes.part("handouts") + reyes.part("journal") + reyes.part("history")
    gm.undo(judged)
    assert okafor.part("handouts") == ""
    assert not reyes.marked("Forensics")
    assert "Autopsy" not in reyes.part("journal")


def test_a_passage_behind_a_skill_is_lifted_for_those_who_manage(table):
    handout = prepare(table, text=TEXT)
    table.gm.post("show-handout", handout)
    table.gm.post("judge-clue", handout, passage=ICE, who=ids(table.okafor, table.reyes))
    assert f"hold ice, and {BAR}" in table.okafor.part("handouts")
    assert "ice" not in table.reyes.part("handouts")
    assert "Reyes falls short" in table.gm.part("handout", id=handout.id)


def test_in_the_pool_game_the_competent_find_a_clue(db):
    table = pool_table()
    handout = prepare(table, clue="rigging")
    assert "Rigging Judge Ibsen falls short Wren manages" in table.gm.part("handouts")
    assert "None of them" in table.gm.refused("judge-clue", handout, who=ids(table.ibsen))
    table.gm.post("judge-clue", handout, who=ids(table.wren, table.ibsen))
    assert ["Autopsy" in each.part("handouts") for each in (table.wren, table.ibsen)] == [True, False]


def test_a_private_note_stays_in_the_case_file_of_its_player_alone(table):
    okafor = table.okafor
    table.gm.post("pass-note", okafor.character, text="Reyes is ||lying||")
    okafor.do("read-handout", table.campaign.handouts.get())
    assert "Reyes is" in okafor.part("handouts")
    assert "Reyes is" not in okafor.part("prompts")
    assert "lying" not in okafor.part("handouts") + okafor.part("journal")
    table.gm.post("hand-over", okafor.character, seat=table.reyes.seat.id)
    assert text_of(table.reyes.get("sheet-part", okafor.character, "handouts")) == ""


def test_a_private_note_that_is_taken_back_cannot_be_read(table):
    okafor = table.okafor
    table.gm.post("pass-note", okafor.character, text="The watchman lies")
    table.gm.post("take-handout-back", table.campaign.handouts.get())
    assert "watchman" not in "".join(map(okafor.part, ["handouts", "prompts", "journal", "history"]))
    assert "watchman" not in okafor.get("export-journal").text


def test_a_replaced_picture_stops_being_served_until_that_is_undone(table):
    handout = prepare(table, files=[upload()])
    old = handout.attachments.get()
    table.gm.post("show-handout", handout)
    replaced = table.gm.post("change-handout", handout, title="Autopsy", remove=[old.id], files=[upload()])
    assert table.okafor.get("attachment", old).status_code == 404
    assert table.okafor.get("attachment", handout.attachments.get()).status_code == 200
    table.gm.undo(replaced)
    assert table.okafor.get("attachment", handout.attachments.get().id).status_code == 200
    assert handout.attachments.get() == old


def test_old_passed_notes_move_in_whether_read_or_not(table):
    file = unpacked("percentile.campaign.json")
    old = json.loads(file)["campaign"]
    passed = [each for each in old["campaigns.entry"] if each["kind"] == "passed-note" and not each["undone"]]
    campaign = import_campaign(table.stranger, file).campaign
    assert passed
    assert sorted(campaign.handouts.values_list("text", flat=True)) == sorted(
        each["data"]["text"] for each in passed
    )
    read = campaign.characters.filter(receipts__read=True).count()
    assert read == len(passed) - len(old["sheets.passednote"])


def test_a_campaign_file_keeps_who_has_what(table):
    handout = prepare(table, text=TEXT)
    table.gm.post("show-handout", handout, who=ids(table.okafor))
    table.gm.post("lift-passage", handout, SALT, who=ids(table.okafor))
    table.okafor.do("read-handout", handout)
    gm = import_campaign(table.stranger, table.gm.get("export-campaign").json())
    okafor = gm.campaign.characters.get(name="Okafor")
    assert text_of(gm.get("sheet-part", okafor, "handouts")) == table.okafor.part("handouts")


def test_many_handouts_cost_a_sheet_and_a_roll_no_query(table):
    def queries():
        with CaptureQueriesContext(connection) as run:
            table.okafor.get("sheet", table.okafor.character)
            table.okafor.roll("search", 5)
        return len(run)

    queries()
    without = queries()
    for number in range(8):
        table.gm.post("show-handout", prepare(table, f"Photo {number}", files=[upload()]))
    table.okafor.do("notice-handouts")
    assert queries() == without


def test_a_lifted_passage_stays_lifted_through_a_correction_and_its_undo(table):
    gm, handout = table.gm, prepare(table, text=TEXT)
    gm.post("show-handout", handout)
    gm.post("lift-passage", handout, SALT, who=ids(table.okafor))
    edit = gm.post("change-handout", handout, title="Autopsy", text=TEXT.replace("salt", "sea salt"))
    assert "sea salt" in table.okafor.part("handouts")
    assert "salt" not in table.reyes.part("handouts")
    gm.undo(edit)
    assert "and salt" in table.okafor.part("handouts")


def test_a_title_cannot_be_blacked_out(table):
    assert "title cannot be blacked out" in table.gm.refused("make-handout", title="On ||Dr Voss||")


def test_a_private_note_keeps_its_blacked_out_words(table):
    okafor = table.okafor
    table.gm.post("pass-note", okafor.character, text="It was ||the butler||.")
    pages = okafor.get("sheet", okafor.character), okafor.get("export-journal")
    assert BAR in pages[0].text
    assert not any("butler" in page.text for page in pages)
