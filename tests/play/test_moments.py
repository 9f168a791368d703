"""Okafor has HP 12, SAN 50 and Breaking Point 45."""

import pytest

from campaigns.journal.moments import Stamp, moments_of
from campaigns.live.messages import Listener, Rendering, stale_event
from campaigns.models import Campaign, Entry
from campaigns.viewer import Viewer
from tests.play.test_sanity import ENTRY, shock
from tests.play.test_secrets import all_received
from tests.table import operative, text_of


def wall(table, part="rolls"):
    Campaign.objects.update(display_token="tv")
    return text_of(table.anonymous.client.get(f"/tv/tv/part/{part}"))


def stamps(table, reply, person=None):
    viewer = Viewer(table.now(), person and person.seat)
    return [each.stamp for each in moments_of(Entry.objects.get(id=reply[ENTRY]), viewer)]


def hurt(table, amount, character=None):
    return table.gm.post("change-resource", character or table.okafor.character, resource="HP", step=-amount)


@pytest.mark.parametrize(("die", "expected"), [(22, [Stamp.CRITICAL]), (77, [Stamp.FUMBLE]), (23, [])])
def test_criticals_and_fumbles_are_stamped_for_everyone(table, die, expected):
    rolled = table.okafor.roll("search", die)
    assert stamps(table, rolled) == stamps(table, rolled, table.reyes) == expected
    assert ("stamp" in rolled.content.decode()) == bool(expected)


def test_a_secret_roll_has_no_moment_until_it_is_revealed(table):
    rolled = table.okafor.roll("search", 22, secret="on")
    assert stamps(table, rolled, table.okafor) == stamps(table, rolled) == []
    assert stamps(table, rolled, table.gm) == [Stamp.CRITICAL]
    assert stamps(table, table.gm.post("reveal", rolled[ENTRY])) == [Stamp.CRITICAL]


def test_an_improvement_is_stamped(table):
    table.okafor.roll("search", 90)
    Campaign.objects.update(improvement="1")
    assert stamps(table, table.gm.post("improve", number=1)) == [Stamp.IMPROVED]


def test_a_history_has_only_its_own_characters_stamps(table):
    table.reyes.roll("search", 90)
    Campaign.objects.update(improvement="1")
    table.gm.post("improve", number=1)
    assert "Improved" in table.reyes.part("history")
    assert "Improved" not in table.okafor.part("history")


def test_falling_unconscious_and_dying_reach_the_phone_and_the_wall_however_hp_is_lost(table):
    okafor = table.okafor
    assert stamps(table, hurt(table, 10)) == [Stamp.UNCONSCIOUS]
    assert okafor.part("moment").startswith("Unconscious HP 12 → 2")
    assert stamps(table, hurt(table, 1)) == []
    killed = table.gm.post("take-hit", okafor.character, value=5)
    assert okafor.part("moment").startswith("Dead HP 1 → 0")
    assert wall(table).startswith("Okafor Dead")
    assert "Okafor Dead" in wall(table, "party")
    assert "HP" not in wall(table)
    table.gm.undo(killed)
    assert "Dead" not in okafor.part("moment") + wall(table) + wall(table, "party")


def test_the_display_is_told_of_a_death_and_its_undoing_but_not_of_a_wound(table):
    Campaign.objects.update(display_token="tv")
    display = Listener(Viewer(table.now(), None), "display:")
    stream = f"/tv/tv/stream?cursor={table.reyes.roll('drive', 5)[ENTRY]}"

    def told(reply):
        return Rendering(Entry.objects.get(id=reply[ENTRY])).event(display)

    assert told(hurt(table, 3)) == b""
    assert b"moment" not in table.anonymous.client.get(stream).content
    assert told(hurt(table, 8)) == told(hurt(table, -5)) == stale_event("moment")
    assert b"moment" in table.anonymous.client.get(stream).content
    killed = hurt(table, 9)
    assert told(killed) == told(table.gm.undo(killed)) == stale_event("moment")


def test_an_npc_dies_for_the_gm_alone(table):
    killed = hurt(table, 99, table.add(operative("Watchman", npc=True)))
    assert (stamps(table, killed, table.gm), stamps(table, killed)) == ([Stamp.DEAD], [])


@pytest.mark.parametrize(
    "go_on", [lambda okafor: okafor.do("go-on"), lambda okafor: okafor.roll("search", 5)]
)
def test_a_breaking_point_stays_until_its_player_goes_on(table, go_on):
    okafor = table.okafor
    shock(okafor, 72, 5)
    okafor.do("take-loss")
    table.reyes.do("change-resource", resource="WP", step=-1)
    assert okafor.part("moment") == (
        "Breaking Point Temporary insanity 50 → 45 "
        "Something gives. You gain a disorder, and your next Breaking Point is 35. Go on"
    )
    assert wall(table).startswith("Okafor Breaking Point Temporary insanity")
    assert "45" not in wall(table)
    go_on(okafor)
    assert okafor.part("moment") == ""


def test_losing_the_last_san_is_being_lost(table):
    assert stamps(table, table.okafor.do("change-resource", resource="SAN", step=-50)) == [Stamp.LOST]


def hidden_shock(table, loss):
    Campaign.objects.update(hide_sanity=True)
    shock(table.okafor, 72, loss=f"0/{loss}")
    table.okafor.do("take-loss")
    return []


def test_with_san_hidden_a_player_gets_the_stamp_without_numbers(table):
    hidden_shock(table, 7)
    assert table.okafor.part("moment") == (
        "Breaking Point Temporary insanity Something gives. You gain a disorder. Go on"
    )


def test_with_san_hidden_nobody_else_can_tell_a_breakdown_from_a_fright(db):
    fright, breakdown, worse, lost = (all_received(hidden_shock, loss) for loss in (1, 7, 20, 50))
    assert breakdown == worse
    others = (len(fright) - 2) // 2  # Okafor's come first, then Reyes's and the display's
    assert fright[others:] == breakdown[others:] == lost[others:]
