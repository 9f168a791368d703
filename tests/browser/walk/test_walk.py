"""A GM, two phones and a display play at random, double-click and undo, while their connections drop.

tests/walk/actions.py says what they do, and tests/walk/options.py how to make them go on for longer.
"""

import sqlite3
from contextlib import closing

import pytest

from tests.browser.people import LAPTOP, PHONE, button, open_menu
from tests.browser.walk.walker import Walker
from tests.harness import SQLITE_FILE, Server, seeded
from tests.walk.actions import TYPED_WORD, Chooser

BURSTS = 2
STEPS = 8
# Each one's link in the demo and, where they have one, the other live page on which they spend some bursts.
CASTS = {
    "percentile": [("Administrator", ""), ("Okafor", "edit/"), ("Reyes", "")],
    "pool": [("Conductor", "../universe/"), ("Wren", "edit/"), ("Wren", "")],
}


def open_display(gm, device, server):
    open_menu(gm)
    button(gm, "Table display").click()
    gm.locator("#tv [hx-post]").first.click()
    path = gm.locator("#tv a[href*='/tv/']").first.get_attribute("href").partition("/tv/")[2]
    return device(f"{server.browser_url}/tv/{path}", LAPTOP)


def seat_everyone(game, server, device, chooser):
    pages = {}
    people = []
    for name, _ in CASTS[game]:
        if first := pages.get(name):
            page = device(first.url, PHONE, storage_state=first.context.storage_state())
        else:
            page = pages[name] = device(server.browser_links[name], PHONE if pages else LAPTOP)
        people.append((f"{name}'s second phone" if first else name, page))
    people.append(("The display", open_display(people[0][1], device, server)))
    return [Walker(name, page, chooser) for name, page in people]


def burst(people, display, chooser):
    for _ in range(STEPS):
        someone = chooser.choice([*people, display])
        if not someone.online or chooser.random() < 0.25:
            someone.connect(not someone.online)
        [actor] = chooser.choices(people, [2, 1, 1])
        if chooser.random() < 0.15:
            actor.lose_next_reply()
        actor.step()
    for each in chooser.sample([*people, display], 4):
        each.send_all()


def require_each_tap_counted_once(walker, database):
    endings = {report["key"]: report for report in walker.events("accepted", "refused", "dropped")}
    for tap in walker.events("posted"):
        ending = endings.get(tap["key"])
        entries = database.execute("SELECT id FROM campaigns_entry WHERE key = ?", [tap["key"]]).fetchall()
        # Without an ending it went with a page that was being left, or gave way to a longer text.
        if ending:
            assert entries == [(entry,) for entry in filter(None, [ending.get("entry")])], ending


def require_each_word_kept(walker, stored):
    handed_back = " ".join(report["text"] for report in walker.events("handed back"))
    kept = {word.lower() for word in TYPED_WORD.findall(stored + handed_back)}
    lost = walker.typed - kept
    walker.typed.clear()
    assert not lost, [report for report in walker.reports if any(word in str(report) for word in lost)]


@pytest.mark.parametrize("game", CASTS)
def test_nothing_is_lost_or_doubled_and_every_page_equals_its_reload(game, walk_seed, device, request):
    chooser = Chooser(walk_seed)
    with Server(demo=True, postgres=False, program=seeded(walk_seed)) as server:
        *people, display = everyone = seat_everyone(game, server, device, chooser)
        for number in range(BURSTS * request.config.getoption("walk_length")):
            for walker, (_name, elsewhere) in zip(people, CASTS[game], strict=True):
                if elsewhere and chooser.random() < 0.3:
                    at_home = walker.page.url.partition("#")[0] == walker.home
                    walker.visit(walker.home + elsewhere if at_home else walker.home)
            burst(people, display, chooser)
            for walker in everyone:
                walker.require_equal_to_reload()
            with closing(sqlite3.connect(server.data_dir / SQLITE_FILE)) as database:
                stored = "".join(database.iterdump())
                for walker in people:
                    require_each_tap_counted_once(walker, database)
                    require_each_word_kept(walker, stored)
            print("Burst", number + 1, "passed")
        assert "Traceback" not in server.output, server.output
