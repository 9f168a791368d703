"""The feed's one line for a run of edits, and searching the journal."""

import re

from campaigns.journal import search
from campaigns.journal.feed import PAGE_SIZE
from tests.table import text_of


def feed_lines(person):
    where = ("sheet-part", person.character) if person.character else ("panel-part",)
    return lines_in(person.get(*where, "journal"))


def lines_in(response):
    """The text of each line by its id, newest first."""
    pieces = re.split(r'<div id="(e-\w+)"[^>]*>', response.content.decode())
    return {line: text_of(html) for line, html in zip(pieces[1::2], pieces[2::2], strict=True)}


def type_in(person, values):
    return [person.do("set-rating", person.rating("Search"), value=value) for value in values]


def test_typing_in_a_sheet_is_one_line_however_long(table):
    before = feed_lines(table.gm)
    type_in(table.okafor, range(41, 41 + PAGE_SIZE + 5))
    [typed, *rest] = feed_lines(table.gm).items()
    assert f"Okafor · {PAGE_SIZE + 5} changes" in typed[1]
    assert [line for line, _ in rest] == list(before)
    assert "Search 69 → 70" in table.okafor.part("history")
    assert "Search 68 → 69" in table.okafor.part("history")


def test_others_may_play_meanwhile_but_an_own_roll_ends_the_run(table):
    type_in(table.okafor, [41])
    type_in(table.reyes, [33])
    table.reyes.roll("search", 5)
    type_in(table.okafor, [42])
    table.okafor.roll("search", 5)
    type_in(table.okafor, [43])
    latest, _, run, *_ = feed_lines(table.gm).values()
    assert "Search 42 → 43" in latest
    assert "2 changes" in run
    assert "Search 40 → 41 Search 41 → 42" in run


def test_undo_takes_back_one_edit_and_the_pushed_line_is_what_a_reload_shows(table):
    edits = type_in(table.okafor, [41, 42, 43])
    line = f"e-{edits[0]['Fieldsheet-Entry']}"
    assert "3 changes" in lines_in(edits[-1])[line]
    pushed = lines_in(table.okafor.undo(edits[-1]))
    assert table.okafor.rating("Search").value == 42
    assert "2 changes" in pushed[line]
    assert pushed[line] == feed_lines(table.okafor)[line]


def test_a_secret_roll_does_not_show_by_breaking_a_run(table):
    type_in(table.okafor, [41])
    table.gm.post("roll-in-secret", key="search", name="Search", who=table.okafor.character.id, dice=[5])
    type_in(table.okafor, [42])
    assert "2 changes" in next(iter(feed_lines(table.okafor).values()))


def test_the_journal_is_searched_by_words_and_by_character(table):
    table.okafor.roll("forensics", 91)
    table.okafor.roll("search", 12)
    table.reyes.roll("forensics", 92)
    failures = table.gm.part("found", words="FAILURE forénsics")
    assert ("91" in failures, "92" in failures, "Search" in failures) == (True, True, False)
    of_reyes = table.gm.part("found", words="forensics", about=table.reyes.character.id)
    assert ("Reyes" in of_reyes, "Okafor" in of_reyes) == (True, False)
    assert table.gm.part("found", words="freezer") == "Nothing like that in the journal."


def test_a_player_finds_only_what_their_feed_could_show(table):
    table.gm.post(
        "roll-in-secret", key="forensics", name="Forensics", who=table.okafor.character.id, dice=[91]
    )
    assert "Forensics" in table.gm.part("found", words="forensics")
    assert table.okafor.part("found", words="forensics") == "Nothing like that in the journal."
    about_another = table.okafor.get(
        "sheet-part", table.okafor.character, "found", about=table.reyes.character.id
    )
    assert about_another.status_code == 404


def test_a_long_journal_is_searched_a_stretch_at_a_time(table, monkeypatch):
    monkeypatch.setattr(search, "MOST_READ", 2)
    table.okafor.roll("forensics", 91)
    last_read = table.okafor.roll("search", 12)["Fieldsheet-Entry"]
    table.okafor.roll("search", 13)
    first = table.gm.get("panel-part", "found", words="forensics")
    assert text_of(first) == "Nothing like that so far. Look further back"
    assert f"before={last_read}" in first.content.decode()
    assert "Forensics" in table.gm.part("found", words="forensics", before=last_read)
