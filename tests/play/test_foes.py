import re

import pytest

from campaigns import seats
from campaigns.journal.writing import write_as
from sheets.building import add_characters
from tests.play.test_secrets import all_received
from tests.table import operative
from tests.transfer.moving import import_campaign

CULTIST = "Cultist\nDEX 12\nWrench 50, 1D6\nLight pistol"
THING = "The thing\nHP 31, Armor 3\nClaws 50, 2D6\nSAN loss 1/1D8"


def named(table, name):
    return table.campaign.characters.get(name=name)


def hp(character):
    return character.resources.get(name="HP").current


def on_stage(table):
    npcs = table.campaign.characters.filter(is_npc=True, in_scene=True)
    return sorted(npcs.values_list("name", flat=True))


def prepare(table, cultists=3, name="Dock"):
    table.gm.post("make-npc", text=CULTIST, alias="Man in overalls")
    table.gm.post("make-npc", text=THING, hidden="on")
    counts = {f"count-{named(table, 'Cultist').id}": cultists, f"count-{named(table, 'The thing').id}": 1}
    table.gm.post("make-encounter", name=name, **counts)
    return table.campaign.encounters.get()


@pytest.mark.parametrize(
    ("text", "nature", "shown"),
    [
        ("Ghoul: Claws 50, 2D6", "", ["Claws (50%, 2D6)", "a creature", "No HP is given, so it has 10"]),
        ("Claws 50, 2D6", "", ["Unnamed foe", "a creature"]),
        ("Ghoul, HP 9, Claws 50, 2D6", "", ["Ghoul", "HP 9 of 9", "Weapons Claws"]),
        ("Guard, Unarmed 60, Firearm 61", "", ["Firearms 61, Unarmed Combat 60", "a person", "HP 10 of 10"]),
        ("Guard\nSTR 14\nlight pistol", "", ["HP 12 of 12", "Light pistol (Firearms, 1D8"]),
        ("Drone\nFirearms 40", "creature", ["a creature", "Skills Firearms 40"]),
        ("Dog handler\nBite 40, 1D4", "person", ["a person"]),
        ("Cook\nKnives", "", ["“Knives” has no place on the sheet"]),
        (THING, "", ["SAN loss 1/1D8", "Armor (rating 3)"]),
        ("x" * 5001, "", ["at most 5000"]),
    ],
)
def test_the_preview_says_what_was_understood(table, text, nature, shown):
    preview = table.gm.part("npc-preview", text=text, nature=nature)
    assert [words for words in shown if words not in preview] == [], preview


def test_a_creature_has_only_what_it_is_given_and_waits_off_stage(table):
    table.gm.post("make-npc", text=THING + "\nStealth 60", alias="Something pale")
    thing = named(table, "The thing")
    assert (thing.in_scene, thing.alias, hp(thing)) == (False, "Something pale", 31)
    assert list(thing.ratings.values_list("key", flat=True)) == ["stealth"]
    assert not thing.stats.exists()


def test_an_encounter_starts_with_fresh_numbered_copies_and_is_undone_whole(table):
    encounter, gm = prepare(table), table.gm
    assert "Dock Cultist × 3 · The thing hidden" in gm.part("encounters")
    original = named(table, "Cultist")
    gm.post("attack", original, original.weapons.get(name="Light pistol"), dice=[90])
    gm.post("take-hit", original, value=8)
    started = gm.post("start-encounter", encounter)
    assert on_stage(table) == ["Cultist 1", "Cultist 2", "Cultist 3", "The thing"]
    copy = named(table, "Cultist 2")
    pistol = copy.weapons.get(name="Light pistol")
    assert (hp(copy), copy.operative.stunned, pistol.ammo) == (10, False, pistol.capacity)
    assert copy.alias == "Man in overalls"
    assert table.campaign.characters.get(name="The thing", in_scene=True).hidden
    assert "already" in gm.refused("start-encounter", encounter)
    gm.undo(started)
    assert table.campaign.characters.filter(is_npc=True).count() == 2


def test_late_arrivals_carry_the_numbers_on(table):
    encounter, gm = prepare(table, cultists=2), table.gm
    gm.refused("start-encounter", encounter, joining="on")
    gm.post("start-encounter", encounter)
    assert "Late arrivals" in gm.part("npc")
    gm.post("bring-on-copy", named(table, "Cultist"))
    gm.post("start-encounter", encounter, joining="on")
    gm.post("copy-npc", named(table, "Cultist 1"))
    assert on_stage(table) == [*(f"Cultist {n}" for n in range(1, 7)), "The thing", "The thing 2"]


def test_leftovers_are_deleted_together_but_for_one_that_is_kept(table):
    gm = table.gm
    gm.post("start-encounter", prepare(table))
    for npc in table.campaign.characters.filter(is_npc=True, in_scene=True):
        gm.post("set-in-scene", npc)
    gm.post("keep-npc", named(table, "Cultist 2"))
    assert "3 left over" in gm.part("encounters")
    deleted = gm.post("delete-leftovers")
    assert table.campaign.characters.filter(is_npc=True).count() == 3
    gm.undo(deleted)
    assert hp(named(table, "Cultist 3")) == 10


def test_an_encounter_is_edited_and_follows_its_npcs(table):
    encounter, gm = prepare(table), table.gm
    cultist = named(table, "Cultist")
    count = f"count-{cultist.id}"
    assert "Another encounter" in gm.refused("make-encounter", name="dock", **{count: 1})
    assert "at least one" in gm.refused("save-encounter", encounter, name="Dock", **{count: ""})
    assert "50" in gm.refused("save-encounter", encounter, name="Dock", **{count: 51})
    gm.post("save-encounter", encounter, name="Bay", **{count: 2})
    deleted = gm.post("delete-npc", cultist)
    assert "Bay No foes left Edit Off stage" in gm.part("encounters").replace("Prepared + Encounter ", "")
    assert "no foes left" in gm.refused("start-encounter", encounter)
    gm.undo(deleted)
    gm.undo(gm.post("delete-encounter", encounter))
    assert "Bay Cultist × 2 Edit Start" in gm.part("encounters")


def test_a_campaign_file_carries_encounters(table):
    prepare(table)
    moved = import_campaign(table.stranger, table.gm.get("export-campaign").json())
    moved.post("start-encounter", moved.campaign.encounters.get())
    assert moved.campaign.characters.get(name="Cultist 3").alias == "Man in overalls"


def test_npcs_are_brought_over_only_from_campaigns_that_this_gm_runs(table):
    def campaign_of(user):
        seat = seats.start_campaign(user, "Earlier", "percentile")
        ghoul = operative("Ghoul", npc=True, hp=0, max_hp=9, alias="A shape")
        return seat.campaign_id, list(write_as(seat, lambda draft: add_characters(draft, [ghoul])).names)

    theirs, their_npcs = campaign_of(table.stranger.user)
    assert "Ghoul" not in table.gm.part("other-campaigns")
    assert table.gm.send("bring-npcs-over", source=theirs, who=their_npcs).status_code == 404
    own, own_npcs = campaign_of(table.gm.user)
    assert "Earlier Ghoul" in table.gm.part("other-campaigns")
    table.gm.refused("bring-npcs-over", source=own, who=their_npcs)
    table.gm.post("bring-npcs-over", source=own, who=own_npcs)
    ghoul = named(table, "Ghoul")
    assert (hp(ghoul), ghoul.in_scene, ghoul.alias) == (9, False, "A shape")


def preparing(table, prepares):
    if prepares:
        encounter = prepare(table)
        table.gm.post("disguise-npc", named(table, "The thing"), alias="Something pale")
        table.gm.post("copy-npc", named(table, "Cultist"))
        table.gm.undo(table.gm.post("delete-encounter", encounter))
    yield table.okafor.roll("search", 5)


def test_preparing_changes_nothing_that_players_receive(db):
    assert all_received(preparing, True) == all_received(preparing, False)


def starting(table, name):
    table.gm.post("start-encounter", prepare(table, name=name))
    yield table.okafor.roll("search", 5)


def test_players_never_receive_an_encounters_name(db):
    assert all_received(starting, "Dock") == all_received(starting, "The traitor’s ambush")


def test_a_new_encounter_is_filed_under_the_operation_at_hand(table):
    gm = table.gm
    for name in "Cold Storage", "Night Ferry":
        gm.post("add-operation", name=name)
    storage, ferry = table.campaign.operations.order_by("created")

    def offered(**query):
        form = gm.get("panel-part", "encounter", **query).content.decode()
        return re.findall(r'<option value="(\w+)"\s+selected', form)

    assert offered() == offered(operation="none") == [ferry.id]
    assert offered(operation=storage.id) == [storage.id]
    gm.post("play-operation", operation=storage.id)
    assert (offered(), offered(operation=ferry.id), offered(operation="none")) == (
        [storage.id],
        [ferry.id],
        [],
    )
