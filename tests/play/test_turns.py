"""The order of turns, what the table is told of it, and what it is not."""

import gc
import re
import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal.writing import write_as
from games.percentile.skills.skill_list import SkillList
from games.percentile.skills.who_has import WhoHas
from rolls.models import WaitingAttack
from rules.dice import AppDice
from sheets.building import add_characters
from sheets.models import Character
from tests.play.fighting import add_foe, answer, attack
from tests.play.test_secrets import all_received
from tests.table import Person, operative
from tests.transfer.moving import import_campaign


@pytest.fixture
def fight(table):
    """Okafor (DEX 12), a cultist (12), Reyes (10) and a guard (8)."""
    table.cultist, table.guard = add_foe(table, dex=12), add_foe(table, "Guard", dex=8, alias="")
    table.gm.post("start-turns")
    return table


def turns(table, count):
    seen = []
    for _ in range(count):
        table.gm.post("next-turn")
        seen.append(re.match(r"Round \d+ \w+", table.gm.part("turn"))[0].removeprefix("Round "))
    return seen


def test_turns_go_by_dex_with_operatives_first_and_back_again(fight):
    assert fight.okafor.part("turn") == "Round 1 Your turn · Man in overalls is next"
    assert turns(fight, 1) == ["1 Cultist"]
    assert fight.reyes.part("turn") == "Round 1 Man in overalls acts · you are next"
    assert turns(fight, 3) == ["1 Reyes", "1 Guard", "2 Okafor"]
    assert "Round 2" in fight.reyes.part("journal")
    fight.gm.post("turn-back")
    assert fight.reyes.part("turn") == "Round 1 Stranger acts · Okafor is next"
    assert turns(fight, 2) == ["2 Okafor", "2 Cultist"]


def test_the_fallen_fold_away_and_late_arrivals_take_their_place(fight):
    fight.gm.post("take-hit", fight.cultist, value=8)
    fight.gm.post("set-in-scene", add_foe(fight, "Dog", dex=9), present="on")
    assert "Down: Cultist (unconscious)" in fight.gm.part("scene")
    assert turns(fight, 4) == ["1 Reyes", "1 Dog", "1 Guard", "2 Okafor"]


def test_whoever_waits_steps_in_and_nobody_loses_a_turn(fight):
    fight.okafor.do("wait")
    assert turns(fight, 2) == ["1 Cultist", "1 Reyes"]
    assert "Step in" in fight.okafor.part("turn")
    fight.okafor.do("step-in")
    assert fight.reyes.part("turn") == "Round 1 Okafor acts · you are next"
    assert turns(fight, 3) == ["1 Reyes", "1 Guard", "2 Okafor"]
    assert "not waiting" in fight.okafor.refused("step-in", fight.okafor.character)


def test_the_gm_moves_anyone(fight):
    fight.gm.post("shift-turn", fight.okafor.character)
    assert fight.gm.part("turn").startswith("Round 1 Cultist acts")
    fight.gm.post("shift-turn", fight.guard, earlier="on")
    assert turns(fight, 4) == ["1 Okafor", "1 Guard", "1 Reyes", "2 Cultist"]


@pytest.mark.parametrize("route", ["set-in-scene", "delete-npc"])
def test_the_turn_passes_on_from_somebody_who_has_gone(fight, route):
    turns(fight, 1)
    fight.gm.post(route, fight.cultist)
    assert fight.reyes.part("turn").startswith("Round 1 Your turn")


def test_ending_clears_the_scene_and_can_be_undone(fight):
    turns(fight, 5)
    fight.okafor.do("aim")
    ended = fight.gm.post("end-turns")
    assert (fight.reyes.part("turn"), "Cultist" in fight.gm.part("scene")) == ("", False)
    fight.gm.undo(ended)
    assert fight.reyes.part("turn").startswith("Round 2 Man in overalls acts")
    assert "aiming +20" in fight.gm.part("scene")


def test_a_fight_outlasts_the_game_session_and_travels_with_the_campaign(fight):
    turns(fight, 1)
    attack(fight.gm, fight.cultist, "Wrench", fight.reyes.character, 90)
    fight.gm.post("improve", number=1)
    gm = import_campaign(fight.stranger, fight.gm.get("export-campaign").json())
    reyes = gm.campaign.characters.get(name="Reyes")
    on_paper = Person(gm.campaign, gm.user, gm.seat, reyes)
    assert on_paper.part("turn") == "Round 1 Man in overalls acts · you are next"
    answer(gm, reyes, "dodge", 10)
    assert "Cultist misses Reyes" in gm.part("journal")


def test_a_start_can_be_undone_though_turns_have_passed(fight):
    turns(fight, 5)
    fight.gm.post("undo", fight.campaign.entries.get(kind="fight-started"))
    assert "Round" not in fight.gm.part("turn") + fight.reyes.part("turn")


def test_the_dead_are_not_asked_to_join_in(table):
    table.reyes.character.resources.filter(name="HP").update(current=0)
    table.gm.post("start-turns")
    assert "Join in" not in table.gm.part("scene")


def test_a_hidden_foe_shows_itself_by_attacking(fight):
    lurker = add_foe(fight, "Lurker", hidden=True)
    fight.gm.post("set-in-scene", lurker, present="on")
    assert "overalls 2" not in fight.reyes.part("targets", weapon="pin")
    attack(fight.gm, lurker, "Pistol", fight.reyes.character, 90)
    assert "Man in overalls 2" in fight.reyes.part("targets", weapon="pin")


def a_fight(table, names, skill, lurkers):
    gm, okafor, reyes = table.gm, table.okafor, table.reyes
    skills = dict.fromkeys(("Melee Weapons", "Firearms", "Dodge"), skill)
    first, second = (
        add_foe(table, name, alias=alias, skills=skills, hp=skill, max_hp=skill)
        for name, alias in zip(names, ("Tall man", "Short man"), strict=True)
    )
    hidden = [add_foe(table, f"Lurker {dex}", dex=dex, alias="Tall man", hidden=True) for dex in lurkers]
    okafor.do("add-line", "weapons", name="Light pistol")
    pistol = okafor.character.weapons.get()
    gm.post("start-turns")

    def pass_the_turn():
        gm.post("next-turn")
        while "Lurker" in gm.part("turn").split("·")[0]:
            yield okafor.get("sheet-part", okafor.character, "turn")
            gm.post("next-turn")

    if hidden:
        gm.post("aim", hidden[0])
        gm.post("take-hit", hidden[0], value=1)
        gm.post("next-turn")
    yield okafor.do("attack", pistol, target=first.id, dice=[50, 4])
    yield okafor.send("attack", okafor.character, pistol, target=hidden[0].id if hidden else "nobodyatall")
    for _ in range(4):
        before = okafor.get("sheet-part", okafor.character, "turn").content
        assert all(during.content == before for during in pass_the_turn())
        yield reyes.get("sheet-part", reyes.character, "turn")
    attack(gm, second, "Wrench", reyes.character, skill - 1)
    yield reyes.get("sheet-part", reyes.character, "prompts")
    settled = answer(reyes, reyes.character, "dodge", 90)
    yield settled
    yield reyes.send("undo", settled["Fieldsheet-Entry"])
    yield attack(reyes, reyes.character, "pin", first, 20)
    gm.undo(answer(gm, first, "dodge", skill - 2))
    attack(gm, first, "Pistol", reyes.character, 100)
    attack(gm, first, "Pistol", okafor.character, 11, 1)
    gm.post("change-resource", second, resource="HP", step=-(skill // 10))
    attack(gm, second, "Pistol", okafor.character, skill - 1, 2)
    assert not WaitingAttack.objects.exists()
    for player in okafor, reyes:
        yield player.get("sheet-part", player.character, "targets", weapon="pin")
        yield player.get("export-characters")
        journal = player.get("export-journal")
        journal.content = re.sub(rb"\d\d:\d\d:\d\d", b"", journal.content)
        yield journal
    ended = gm.post("end-turns")
    yield okafor.get("recap")
    gm.undo(ended)


def test_players_receive_the_same_whatever_the_foes_are(db, monkeypatch):
    monkeypatch.setattr(AppDice, "roll", lambda self, sides, count=1, purpose="": [3] * count)
    plain = all_received(a_fight, ("Cultist", "Priest"), 40, ())
    assert plain == all_received(a_fight, ("Zealot", "Acolyte"), 70, (18, 11, 3))
    assert "Short man hits Reyes" in "".join(plain)
    assert not re.search("Cultist|Priest", "".join(plain))


def crowd(table, count):
    files = [operative(f"Extra {number}", npc=True) for number in range(count)]
    write_as(table.gm.seat, lambda draft: add_characters(draft, files))
    Character.objects.update(in_scene=True)


def cost(action):
    """A collection of garbage takes longer than what is measured here."""
    gc.disable()
    try:
        with CaptureQueriesContext(connection) as queries:
            started = time.thread_time()
            action()
            return len(queries), time.thread_time() - started
    finally:
        gc.enable()


def test_the_scene_and_who_has_grow_no_faster_than_the_cast(table):
    def costs():
        everyone = list(Character.objects.all())
        return cost(lambda: table.gm.part("scene")), cost(
            lambda: WhoHas(everyone, SkillList.of(table.campaign))
        )

    crowd(table, 100)
    costs()
    few = costs()
    crowd(table, 700)
    for (queries, seconds), (more_queries, more_seconds) in zip(few, costs(), strict=True):
        assert more_queries == queries
        assert more_seconds < 24 * seconds  # eight times as many; a square would be 64
    assert "At most 100" in table.gm.refused("start-turns")
