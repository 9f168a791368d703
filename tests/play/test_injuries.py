import re

import pytest

from tests.table import operative, text_of


def lose(person, amount, resource="HP"):
    return person.do("change-resource", resource=resource, step=-amount)


def stat(person, name):
    return person.character.stats.get(name=name).value


def offered_rolls(person, part):
    page = person.get("sheet-part", person.character, part).content.decode()
    return [tag for tag in re.findall(r"<button[^>]*data-roll[^>]*>", page) if "disabled" not in tag]


WAYS_TO_LOSE_EIGHT = {
    "buttons": lambda table: lose(table.reyes, 8),
    "typed": lambda table: table.reyes.do("change-resource", resource="HP", how="set", value=2),
    "hit": lambda table: table.reyes.do("take-hit", value=8),
    "award": lambda table: table.gm.post(
        "award", who=[table.reyes.character.id], what="resource:HP", value=-8
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_LOSE_EIGHT)
def test_any_loss_is_a_new_injury_and_a_fall_asks_for_the_test(table, way):
    reyes = table.reyes
    reyes.do("set-detail", "first_aid_tried", value="on")
    fall = WAYS_TO_LOSE_EIGHT[way](table)
    assert "Reyes" in table.okafor.part("first-aid")
    assert "Test CON × 5" in reyes.part("prompts")
    table.gm.undo(fall)
    assert reyes.part("prompts") == ""
    assert reyes.now().operative.first_aid_tried


def test_falling_to_2_with_con_10_and_rolling_83_costs_the_chosen_stat_3(table):
    reyes, gm = table.reyes, table.gm
    lose(reyes, 8)
    assert "Reyes is to test CON × 5" in gm.part("waiting")
    assert "a stat loses 3" in text_of(reyes.do("test-injury", dice=[83]))
    assert "already" in reyes.refused("test-injury", reyes.character)
    assert "STR 10 → 7" in gm.part("waiting")
    chosen = gm.post("settle-injury", reyes.character, stat="STR")
    assert (stat(reyes, "STR"), reyes.character.resources.get(name="HP").maximum) == (7, 9)
    assert "already" in gm.refused("settle-injury", reyes.character, stat="DEX")
    assert gm.part("waiting") == ""
    gm.undo(chosen)
    assert stat(reyes, "STR") == 10
    gm.post("settle-injury", reyes.character)
    lose(reyes, 1)
    assert gm.part("waiting") == ""


def test_npcs_and_the_dead_are_not_tested_for_lasting_injury(table):
    table.gm.post("take-hit", table.add(operative("Guard", npc=True)), value=8)
    lose(table.reyes, 8)
    lose(table.reyes, 2)
    assert table.gm.part("waiting") == ""


@pytest.mark.parametrize(
    ("amount", "resource", "why"), [(8, "HP", "unconscious"), (10, "HP", "dead"), (50, "SAN", "lost")]
)
def test_those_who_are_down_cannot_roll_by_any_route(table, amount, resource, why):
    reyes, gm = table.reyes, table.gm
    who, okafor = reyes.character, table.okafor.character
    lose(table.okafor, 1)
    lose(reyes, amount, resource)
    for key in ("search", "DEX", "LUCK"):
        assert why in reyes.refused("roll", who, key=key)
        assert why in gm.refused("roll-in-secret", key=key, name=key, who=[who.id])
    assert why in reyes.refused("roll", who, key="search", fell_short="on")
    assert why in reyes.refused("first-aid", who, patient=okafor.id)
    assert why in reyes.refused("test-sanity", who, loss="0/1", source="violence")
    assert why in gm.refused("oppose", first=okafor.id, first_key="STR", second=who.id, second_key="STR")
    assert offered_rolls(reyes, "skills") == offered_rolls(reyes, "stats") == []


def test_the_stunned_still_withstand_and_any_rest_ends_it(table):
    reyes = table.reyes
    for rest, dice in (("sleep", [1]), ("rest", [90])):
        reyes.do("set-detail", "stunned", value="on")
        assert "stunned" in reyes.refused("roll", reyes.character, key="search")
        reyes.roll("CON", 50)
        reyes.do(rest, dice=dice)
        reyes.roll("search", 5)


def test_a_call_leaves_out_the_dead_and_waits_for_the_unconscious(table):
    okafor, reyes, gm = table.okafor, table.reyes, table.gm
    both = [okafor.character.id, reyes.character.id]
    lose(reyes, 10)
    assert "Reyes" not in gm.part("san")
    assert "dead" in gm.refused("call-for-sanity", who=both[1:], loss="0/1", source="violence")
    gm.post("call-for", key="search", name="Search", who=both)
    assert not reyes.character.asks.exists()
    lose(okafor, 10)
    assert "Search" not in okafor.part("prompts")
    assert "out of action" in gm.part("waiting")
    gm.post("wake", okafor.character)
    okafor.do("answer", okafor.character.asks.get())


def test_the_woken_act_until_they_are_hurt_again(table):
    reyes = table.reyes
    lose(reyes, 8)
    assert "Wake" in table.gm.part("party")
    table.gm.post("wake", reyes.character)
    assert "Unconscious" not in table.gm.part("party")
    reyes.roll("search", 5)
    lose(reyes, 1)
    assert "unconscious" in reyes.refused("roll", reyes.character, key="search")


def test_the_dead_do_not_improve(table):
    table.reyes.roll("forensics", 90)
    lose(table.reyes, 10)
    assert "Forensics 30" not in table.gm.part("end").split("Reyes", 1)[-1].split("Okafor")[0]
    table.gm.post("improve", number=1)
    assert table.reyes.rating("Forensics").value == 30


@pytest.mark.parametrize(("dice", "hp"), [([5, 3], 3), ([1, 3], 3), ([50], 0), ([99], 0)])
def test_the_dead_get_one_first_aid_test_if_it_is_allowed(table, dice, hp):
    okafor, patient = table.okafor, table.reyes.character
    lose(table.reyes, 10)
    assert "dead" in okafor.refused("first-aid", okafor.character, patient=patient.id)
    assert "Reyes" not in okafor.part("first-aid")
    table.gm.post("allow-revival", patient)
    assert "Reyes" in okafor.part("first-aid")
    okafor.do("first-aid", patient=patient.id, dice=dice)
    assert table.reyes.has("HP") == hp
    okafor.refused("first-aid", okafor.character, patient=patient.id)
    assert "only once" in table.gm.refused("allow-revival", patient)


def test_a_fumbled_first_aid_is_a_new_injury(table):
    okafor, patient = table.okafor, table.reyes.character.id
    lose(table.reyes, 6)
    okafor.do("first-aid", patient=patient, dice=[99, 3])
    assert table.reyes.has("HP") == 1
    assert "Test CON × 5" in table.reyes.part("prompts")
    okafor.do("first-aid", patient=patient, dice=[5, 2])
