"""Once only, undo, history and catching up."""

import re

from campaigns.journal.feed import PAGE_SIZE
from campaigns.live.messages import LONGEST_REPLAY
from tests.table import operative, text_of

ENTRY = "Fieldsheet-Entry"


def test_two_changes_to_hp_both_count(table):
    before = table.campaign.entries.count()
    table.gm.post("change-resource", table.okafor.character, resource="HP", step=-3)
    table.okafor.do("change-resource", resource="HP", step=-1)
    assert table.okafor.has("HP") == 8
    assert table.campaign.entries.count() == before + 2


def test_a_repeated_key_returns_the_first_result(table):
    first, second = (table.okafor.do("roll", key="search", request_key="tap") for _ in range(2))
    assert first.content == second.content
    assert table.campaign.entries.filter(kind="roll").count() == 1


def test_a_box_stays_marked_until_both_failures_are_undone(table):
    okafor = table.okafor
    first, second = okafor.roll("search", 90), okafor.roll("search", 91)
    okafor.undo(second)
    assert okafor.marked("Search")
    okafor.undo(first)
    assert not okafor.marked("Search")
    assert okafor.part("journal").count("Undone") == 4


def test_undoing_a_clearing_does_not_bring_back_an_undone_roll(table):
    okafor = table.okafor
    roll = okafor.roll("search", 90)
    cleared = okafor.do("set-mark", okafor.rating("Search"))
    table.gm.undo(roll)
    table.gm.undo(cleared)
    assert not okafor.marked("Search")


def test_a_player_undoes_only_their_own_latest_action(table):
    okafor = table.okafor
    first, second = okafor.roll("search", 90), okafor.roll("forensics", 90)
    okafor.do("save-note", text="autosaves do not count")
    assert "latest" in okafor.refused("undo", first[ENTRY])
    assert "Only the Administrator" in table.reyes.refused("undo", second[ENTRY])
    okafor.undo(second)
    assert "already" in okafor.refused("undo", second[ENTRY])
    assert "Only the Administrator" in okafor.refused(
        "undo", okafor.do("change-resource", resource="SAN", step=-2)[ENTRY]
    )


def test_repeating_an_undone_roll_is_labelled_once(table):
    okafor = table.okafor
    okafor.undo(okafor.roll("search", 90))
    assert "re-roll" not in text_of(okafor.roll("forensics", 5))
    assert "re-roll" in text_of(okafor.roll("search", 5))
    assert "re-roll" not in text_of(okafor.roll("search", 5))


def test_undo_keeps_later_changes_or_does_nothing(table):
    okafor, gm = table.okafor, table.gm
    hurt = okafor.do("change-resource", resource="HP", step=-3)
    scratched = okafor.do("change-resource", resource="HP", step=-1)
    gm.undo(hurt)
    assert okafor.has("HP") == 11
    okafor.do("change-resource", resource="HP", step=1)
    assert "changed since" in gm.refused("undo", scratched[ENTRY])
    raised = okafor.do("set-rating", okafor.rating("Search"), value=50)
    okafor.do("set-rating", okafor.rating("Search"), value=60)
    assert "Search has changed since" in gm.refused("undo", raised[ENTRY])


def test_undoing_one_stat_leaves_the_maximum_right(table):
    reyes = table.reyes
    stronger = reyes.do("set-stat", "STR", value=11)
    reyes.do("set-stat", "CON", value=11)
    table.gm.undo(stronger)
    assert reyes.character.resources.get(name="HP").maximum == 11


def test_a_removed_skill_comes_back_with_its_mark(table):
    okafor = table.okafor
    okafor.roll("foreign language (russian)", 90)
    okafor.undo(okafor.do("remove-skill", okafor.rating("Foreign Language (Russian)")))
    assert okafor.marked("Foreign Language (Russian)")


def test_history_says_who_changed_what_and_is_paged(table):
    okafor = table.okafor
    table.gm.post("set-rating", okafor.character, okafor.rating("Search"), value=55)
    for _ in range(PAGE_SIZE):
        okafor.roll("search", 5)
    table.reyes.roll("forensics", 5)
    first_page = okafor.get("sheet-part", okafor.character, "history").content.decode()
    assert "40 → 55" not in first_page
    assert "Forensics" not in first_page
    before = re.search(r"before=(\w+)", first_page)[1]
    older = okafor.get("older", before=before, about=okafor.character.id)
    assert "Search 40 → 55 by Administrator" in text_of(older)
    assert table.reyes.get("older", before=before, about=okafor.character.id).status_code == 404


def test_a_fellow_player_sees_rolls_but_not_the_sheet(table):
    table.okafor.roll("search", 90)
    table.okafor.do("change-resource", resource="HP", step=-3)
    feed = table.reyes.part("journal")
    assert "Okafor · Search 40%" in feed
    assert "HP" not in feed


def test_a_page_catches_up_from_its_cursor_or_reads_everything_again(table):
    cursor = table.okafor.roll("search", 11)[ENTRY]
    table.okafor.roll("search", 12)
    table.okafor.roll("search", 13)
    assert re.findall(r'"die \w*">(\d+)', table.reyes.get("stream", cursor=cursor).content.decode()) == [
        "12",
        "13",
    ]
    assert b'data-stale="*"' in table.reyes.get("stream", cursor="unknown").content
    for _ in range(LONGEST_REPLAY):
        table.okafor.roll("search", 5)
    assert b'data-stale="*"' in table.reyes.get("stream", cursor=cursor).content


def test_a_name_stays_text(table):
    name = "<b>Zoë</b> =1+1"
    zoe = table.player(operative(name, profession=name))
    zoe.do("add-skill", name=name, value=30)
    cursor = zoe.roll("search", 5)[ENTRY]
    reply = zoe.roll(name.lower(), 90)
    table.gm.post("pass-note", zoe.character, text=name + "\n\ndata: x")
    for response in (
        reply,
        zoe.get("sheet", zoe.character),
        zoe.get("edit", zoe.character),
        zoe.get("stream", cursor=cursor),
        table.gm.get("panel"),
        table.gm.get("panel-part", "end"),
        table.gm.get("recap"),
    ):
        assert "<b>Zoë" not in response.content.decode()
        assert name in text_of(response)
