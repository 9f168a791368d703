"""What the walks have found, each without waiting for chance."""

from campaigns.paths import path_to
from tests.walk.test_without_a_browser import difference
from tests.walk.window import Window


def window_of(person, screen, *subject):
    return Window(screen, person.path(screen, *subject), person.seat, person.user)


def test_a_new_name_reaches_the_display_and_the_edit_page(table):
    table.gm.post("set-display-link", wanted="on")
    before = table.now()
    display = Window("display", path_to("display", before.display_token))
    edit = window_of(table.okafor, "edit", table.okafor.character)
    table.okafor.do("rename", "name", value="Adaeze")
    for window in (display, edit):
        window.hear(before.id, after=before.last_seq)
        assert "Adaeze" in window.page.body.text()
        assert not difference(window)


def test_retiring_takes_a_waiting_call_off_the_open_sheet(table):
    okafor = table.okafor
    table.gm.post("call-for", key="search", name="Search", who=[okafor.character.id], reason="The ledger")
    before = table.now()
    sheet = window_of(okafor, "sheet", okafor.character)
    table.gm.post("retire", okafor.character, retired="on")
    sheet.hear(before.id, after=before.last_seq)
    assert "The ledger" not in sheet.page.css_first("#calls").text()
    assert not difference(sheet)
