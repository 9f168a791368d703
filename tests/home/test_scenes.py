"""Opening and closing home scenes, what the operation cost, and the passing of days."""

import pytest

from tests.home.cast import bond, hide_sanity, ines, journal_file, pursue
from tests.play.test_secrets import all_received
from tests.table import operative, text_of
from tests.transfer.moving import import_campaign


def lose(table, player, resource, amount):
    return table.gm.post("change-resource", player.character, resource=resource, step=-amount)


def test_each_operative_has_one_scene_unless_the_gm_allows_another(table):
    gm, player = table.gm, ines(table)
    again = {"pursuit": "alone", "bond": bond(player).id}
    assert player.part("home-scene") == ""
    assert "not open" in player.refused("pursue", player.character, **again)
    gm.post("open-home")
    assert "already open" in gm.refused("open-home")
    assert "3 still to play" in gm.part("home-scenes")
    assert "Time alone SAN 58% SAN +1D4 A Bond −1" in player.part("home-scene")
    assert "still has" in gm.refused("allow-another", player.character)

    pursue(player, "alone", 30, 3, story="A cabin, and no telephone")
    assert player.part("home-scene") == ""
    assert "has had their home scene" in player.refused("pursue", player.character, **again)
    assert "2 still to play" in gm.part("home-scenes")
    assert "at home: time alone" in player.part("bonds")
    told = table.reyes.part("journal")
    assert "A cabin, and no telephone" in told
    assert "Father" not in told

    gm.post("allow-another", player.character)
    gm.post("pursue", player.character, dice=[90], **again)
    assert (player.has("SAN"), bond(player).score) == (62, 3)
    gm.post("close-home")
    assert table.reyes.part("home-scene") == ""
    assert "not open" in gm.refused("close-home")


def test_a_player_undoes_their_scene_and_a_second_try_is_labelled(table):
    player = ines(table)
    table.gm.post("open-home")
    player.undo(pursue(player, "alone", 90))
    assert "re-roll" in text_of(pursue(player, "motivation", 30))


def test_opening_and_closing_can_be_undone(table):
    gm, player = table.gm, ines(table)
    opened = gm.post("open-home")
    played = pursue(player, "alone", 90)
    assert "Time alone" in gm.refused("undo", opened["Fieldsheet-Entry"])
    closed = gm.post("close-home")
    gm.undo(played)
    gm.undo(closed)
    assert "Time alone" in player.part("home-scene")
    gm.undo(opened)
    assert player.part("home-scene") == ""


def test_the_dead_the_unconscious_and_npcs_play_none(table):
    gm, okafor, reyes = table.gm, table.okafor, table.reyes
    npc = table.add(operative("Guard", npc=True))
    lose(table, reyes, "HP", 99)
    lose(table, okafor, "HP", 10)
    gm.post("open-home")
    assert reyes.part("home-scene") == ""
    assert "Reyes" not in gm.part("home-scenes")
    assert "is dead" in reyes.refused("pursue", reyes.character, pursuit="alone")
    assert "is unconscious" in okafor.part("home-scene")
    assert "Time alone" not in okafor.part("home-scene")
    assert "Only Operatives" in gm.refused("pursue", npc, pursuit="alone")


def test_the_cost_of_an_operation_is_what_changed_since_home_scenes_closed(table):
    gm, player = table.gm, ines(table, breaking_point=55)
    player.do("set-stat", "DEX", value=14)
    player.do("test-sanity", loss="6/6", source="unnatural", dice=[30])
    player.do("take-loss", bond=bond(player).id, dice=[2])
    lose(table, player, "HP", 4)
    gm.undo(lose(table, player, "HP", 3))
    gm.post("open-home")
    cost = player.part("home-scene")
    assert "cost SAN 58 → 54 Father 5 → 3 Disorder:" in cost
    assert "HP 12 → 8" in cost
    assert "Crew" not in cost
    assert "Insomnia" not in cost
    assert "DEX" not in cost
    pursue(player, "alone", 90)
    assert "SAN 58 → 54 Father 5 → 3" in gm.part("home-scenes")

    gm.post("close-home")
    lose(table, player, "SAN", 1)
    gm.post("open-home")
    assert "cost SAN 55 → 54 Time with a Bond" in player.part("home-scene")
    hide_sanity(table)
    assert "left no mark" in player.part("home-scene")


def test_days_that_passed_during_the_operation_are_part_of_it(table):
    gm, player = table.gm, ines(table)
    lose(table, player, "HP", 2)
    gm.post("pass-days", days=2, dice=[50, 50])
    lose(table, player, "HP", 1)
    gm.post("open-home")
    gm.post("pass-days", days=1, dice=[50])
    assert "cost HP 12 → 11" in player.part("home-scene")


def test_a_pursuits_dialog_goes_once_it_is_played(table):
    player = ines(table)
    table.gm.post("open-home")
    assert "Father 5 Crew 10" in player.part("pursuit", pursuit="alone")
    pursue(player, "alone", 90, story="Fishing")
    assert player.get("sheet-part", player.character, "pursuit", pursuit="alone").status_code == 404
    assert "Ines: Time alone. “Fishing”" in text_of(table.reyes.get("recap"))


def test_open_home_scenes_travel_in_a_campaign_file(table):
    player = ines(table)
    table.gm.post("open-home")
    pursue(player, "alone", 90)
    moved = import_campaign(table.stranger, table.gm.get("export-campaign").json())
    assert "At home: Time alone" in moved.part("home-scenes")


def test_nothing_a_player_receives_tells_whether_a_clue_is_true(db):
    def old_case(table, die):
        okafor = table.okafor
        table.gm.post("open-home")
        case = {"pursuit": "old-case", "uses": "occult", "bond": bond(okafor, "Sister").id}
        table.gm.post("pursue", okafor.character, dice=[die, 2], **case)
        return [okafor.get("recap"), journal_file(okafor)]

    assert all_received(old_case, 1) == all_received(old_case, 99)


def test_days_pass_by_the_rules_in_one_entry(table):
    player = ines(table, hp=8, wp=2, exhausted=True, stunned=True)
    entries = table.campaign.entries.count()
    # Each night's D6 while WP is short, and each day's CON × 5 while HP is.
    passed = table.gm.post("pass-days", days=30, dice=[6, 50, 6, 99, 70, 11, 4])
    assert table.campaign.entries.count() == entries + 1
    assert (player.has("HP"), player.has("WP")) == (12, 13)
    assert not player.now().operative.exhausted
    assert not player.now().operative.stunned
    assert "30 days pass" in text_of(passed)
    assert "HP 8 → 12" in player.part("result")
    assert "HP 8" not in table.reyes.part("journal")
    table.gm.undo(passed)
    assert (player.has("HP"), player.has("WP"), player.now().operative.exhausted) == (8, 2, True)


def test_only_the_days_named_pass_and_the_dead_stay_dead(table):
    player = ines(table, hp=2)
    lose(table, table.reyes, "HP", 99)
    table.gm.post("pass-days", days=2, dice=[50, 50])
    assert (player.has("HP"), table.reyes.has("HP")) == (4, 0)
    assert "from 1" in table.gm.refused("pass-days", days=0)


@pytest.mark.parametrize(
    ("pursuit", "asks"),
    [
        ("new-bond", "Who is it?"),
        ("guarded-therapy", "treated Insomnia Paranoia"),
        ("training", "Train in — STR 11"),
        ("special-training", "It uses — STR 11"),
        ("old-case", "Working by Occult 40 Criminology 10"),
    ],
)
def test_what_a_pursuit_asks_first(table, pursuit, asks):
    player = ines(table, {"Occult": 40})
    table.gm.post("open-home")
    assert asks in player.part("pursuit", pursuit=pursuit)


def test_the_players_line_can_follow_the_roll_and_is_undone_with_it(table):
    gm, player = table.gm, ines(table)
    gm.post("open-home")
    played = pursue(player, "alone", 30, 3)
    scene = table.campaign.entries.get(kind="home-scene")
    assert "What happened?" in player.part("result")
    assert "What happened?" not in table.reyes.part("journal")
    player.do("tell-home-story", scene, story="Long wakls")
    player.do("tell-home-story", scene, story="Long walks")
    assert "“Long walks”" in gm.part("home-scenes")
    assert "“Long walks”" in table.reyes.part("journal")
    recap = text_of(table.reyes.get("recap"))
    assert "Ines: Time alone. “Long walks”" in recap
    assert "wakls" not in recap
    assert table.reyes.refused("tell-home-story", table.reyes.character, scene, story="Mine")

    moved = import_campaign(table.stranger, gm.get("export-campaign").json())
    assert "Time alone. “Long walks”" in text_of(moved.get("recap"))
    gm.undo(played)
    assert not table.campaign.entries.filter(kind="home-story", undone=False).exists()
    assert "undone" in player.refused("tell-home-story", player.character, scene, story="Late")


@pytest.mark.parametrize(("choice", "fight_goes_on"), [({"end_fight": "on"}, False), ({}, True)])
def test_opening_home_scenes_offers_to_end_a_running_fight(table, choice, fight_goes_on):
    gm = table.gm
    assert "End the fight" not in gm.part("home-scenes")
    gm.post("start-turns")
    gm.post("improve", number=1)
    assert "End the fight" in gm.part("home-scenes")
    gm.post("open-home", **choice)
    assert "still to play" in gm.part("home-scenes")
    assert ("Round 1" in table.okafor.part("turn")) == fight_goes_on


def test_undoing_the_opening_of_home_scenes_brings_back_the_fight_that_it_ended(table):
    table.gm.post("start-turns")
    table.gm.undo(table.gm.post("open-home", end_fight="on"))
    assert "Round 1" in table.okafor.part("turn")
