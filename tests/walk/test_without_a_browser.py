"""After any action or undo, the stream tells every open page of all that a reload would change."""

import difflib
import random
from collections import Counter

import pytest
from django.utils.module_loading import import_string

from campaigns import lifecycle
from campaigns.journal.writing import write_as
from campaigns.models import Campaign, Role
from campaigns.paths import path_to
from tests.walk.actions import Chooser, name_of
from tests.walk.window import Window, address_of, outline

STEPS = 12


def open_windows(campaign):
    def window(seat, screen, *subject):
        address = path_to(screen, campaign.id, *subject)
        return Window(f"{seat.name}'s {screen}", address, seat, seat.holders.get().user)

    gm = campaign.seats.get(role=Role.GM)
    write_as(gm, lambda draft: lifecycle.set_display_link(draft, True))
    campaign.refresh_from_db()
    first, second, *_ = campaign.characters.filter(seat__role=Role.PLAYER).order_by("-name")
    windows = [
        window(gm, "panel"),
        window(first.seat, "sheet", first.id),
        window(second.seat, "sheet", second.id),
        window(first.seat, "edit", first.id),
    ]
    if campaign.game == "pool":
        windows.append(window(gm, "universe"))
    return windows, Window("the display", path_to("display", campaign.display_token))


def take_step(window, chooser):
    """Goes on through whatever a tap opens, until something is sent. Returns the taps' names."""
    window.close_dialogs()
    taps, within = [], "body"
    while within and len(taps) < 4:
        controls = window.controls(within)
        if (place := chooser.offer(map(address_of, controls))) is None:
            break
        taps.append(name_of(address_of(controls[place])))
        response, within = window.use(controls[place], chooser)
        assert response.status_code in (200, 422), f"{window.name} offered {taps}"
        if response.status_code == 422:
            taps.append(f"refused: {response.text}")
    window.close_dialogs(keep_live=True)
    return taps


def repeated_ids(window):
    """Updates find their place by id."""
    return [name for name, count in Counter(each.id for each in window.page.css("[id]")).items() if count > 1]


def difference(window):
    if repeated := repeated_ids(window):
        return f"{window.name} has these ids more than once: {repeated}"
    shown, reloaded = outline(window.page.body), outline(window.reloaded().body)
    return "\n".join(difflib.unified_diff(shown, reloaded, window.name, "its reload", lineterm="", n=2))


@pytest.mark.parametrize("game", ["percentile", "pool"])
def test_every_page_equals_its_reload_after_each_step(db, game, walk_seed, monkeypatch, request):
    chooser = Chooser(walk_seed)
    monkeypatch.setattr("secrets.SystemRandom", lambda: chooser)
    monkeypatch.setattr("secrets.randbits", random.Random(walk_seed).getrandbits)
    import_string(f"games.{game}.demo.create")()
    campaign = Campaign.objects.get()
    windows, display = open_windows(campaign)
    for _ in range(STEPS * request.config.getoption("walk_length")):
        [actor] = chooser.choices(windows, [4 if each is windows[0] else 1 for each in windows])
        campaign.refresh_from_db()
        print(actor.name, take_step(actor, chooser))
        if not campaign.entries.filter(seq__gt=campaign.last_seq).exists():
            continue
        for window in [*windows, display]:
            window.hear(campaign.id, after=campaign.last_seq)
            assert not (found := difference(window)), found
