import json

import pytest

from fieldsheet.convert import read
from tests.files.builders import actor, as_bytes, characters, only, ratings, rows


@pytest.mark.parametrize("body", ["system", "data"])
def test_both_layouts_give_the_sheet_with_its_marks_and_bases(body):
    skills = {"heavy_machiner": {"proficiency": "40", "failure": True}, "ritual": {"proficiency": 55}}
    character, remarks = only(actor([("bond", "Sam", {"score": 7})], body=body, skills=skills))
    assert (character.hp, character.max_hp, character.san, character.breaking_point) == (9, 13, 44, 40)
    assert rows(character.bonds) == [{"name": "Sam", "score": 7}]
    assert [(s.name, s.rating) for s in character.skills if s.marked] == [("Heavy Machinery", 40)]
    assert (ratings(character)["Dodge"], len(character.skills)) == (30, 37)
    assert (character.npc, remarks) == (False, "")


@pytest.mark.parametrize(("san", "point", "expected"), [(100, 101, (50, 40)), (44, 0, (44, 34))])
def test_sanity_that_is_not_set_is_worked_out(san, point, expected):
    character, remarks = only(actor(sanity={"value": san, "currentBreakingPoint": point}))
    assert (character.san, character.breaking_point) == expected
    assert "Breaking Point was not set" in remarks


FOR_THE_GM = {"gm_notes": True, "lore": {"__all__": {"secrets"}}}


def test_every_typed_skill_is_kept_under_its_own_name():
    typed = [
        {"group": "Foreign Language", "label": "???", "proficiency": 20},
        {"group": "foreignLanguage", "label": "???", "proficiency": 30},
        {"name": "Science", "subtype": "Botany", "value": 40},
        {"group": "Custom", "label": "Juggling", "proficiency": 50},
    ]
    training = [{"name": "Knives", "attribute": "3"}, {"name": "Locks", "attribute": "dex"}]
    character, _ = only(actor(typedSkills=dict(enumerate(typed)), specialTraining=training))
    assert ratings(character).items() >= {
        ("Foreign Language (unnamed)", 20),
        ("Foreign Language (unnamed 2)", 30),
        ("Science (Botany)", 40),
        ("Juggling", 50),
    }
    assert [row.uses for row in character.training] == ["Juggling", "DEX"]


def test_a_skill_given_twice_keeps_the_higher_rating_and_says_so():
    character, remarks = only(actor(skills={"heavy_machinery": {"value": 60}, "heavy_machiner": 10}))
    assert ratings(character)["Heavy Machinery"] == 60
    assert "second rating" in remarks


def test_items_find_their_lists():
    carbine = {"skill": "Firearms", "damage": "1d12", "lethality": 10, "isLethal": False, "ammo": "30"}
    items = [
        ("weapon", "Carbine", carbine),
        ("weapon", "Unarmed Attack", {"skill": "melee_weapons", "damage": "1D4 - 1"}),
        ("weapon", "Spray", {"skill": "custom", "customSkillTarget": 35, "damage": "stuns"}),
        ("armor", "Vest", {"protection": 3, "equipped": "false", "description": "<p>Old &amp; torn</p>"}),
        ("motivation", "Faith", {"crossedOut": True, "disorder": "Insomnia", "disorderCured": True}),
        ("motivation", "Disorder: Paranoia", {}),
    ]
    character, _ = only(actor(items))
    carbine, fists, spray = character.weapons
    assert (carbine.damage, carbine.lethality_only_on_burst, carbine.capacity) == ("1D12", True, 30)
    assert (fists.uses, fists.damage, fists.str_bonus) == ("Unarmed Combat", "1D4-1", True)
    assert (spray.chance, character.notes) == (35, "Damage of Spray: stuns")
    assert rows(character.armor) == [{"name": "Vest", "notes": "Old & torn", "rating": 3, "worn": False}]
    assert rows(character.motivations) == [{"name": "Faith", "crossed_out": True}]
    assert rows(character.disorders) == [{"name": "Insomnia", "cured": True}, {"name": "Paranoia"}]


def test_what_was_for_the_gm_is_in_the_gms_notes_and_nowhere_else():
    tome = {"handlerNotes": "<p>hush1</p>", "studyTime": "hush2", "description": "A book"}
    looks = {"description": '<p>Tall</p><section class="secret" id="s1"><p>hush3</p></section>'}
    file = actor([("tome", "Ledger", tome)], corruption={"gift": "hush4"}, physical=looks, gmNotes="hush5")
    character, remarks = only(file)
    assert all(f"hush{number}" in character.gm_notes for number in range(3, 6))
    assert (character.lore[0].secrets.study_time, character.lore[0].secrets.notes[:5]) == ("hush2", "hush1")
    assert "hush" not in character.model_dump_json(exclude=FOR_THE_GM) + remarks
    assert character.description == "Tall"


def test_a_creature_has_its_own_hp_and_no_san():
    sanity = {"successLoss": "1", "failedLoss": "1d8"}
    creature, _ = only(actor(kind="unnatural", sanity=sanity, health={"value": 40, "max": 45}))
    assert (creature.npc, creature.max_hp, creature.san, creature.san_loss) == (True, 45, None, "1/1D8")


def test_values_that_do_not_fit_are_kept_and_named():
    file = actor(skills={"law": 140}, biography={"employer": "x" * 300, "pet": "Newt"}, health={"value": -2})
    character, remarks = only(file)
    assert (ratings(character)["Law"], character.hp, len(character.employer)) == (99, 0, 200)
    assert all(text in character.notes for text in ("140", "-2", "x" * 300, "Newt"))
    assert remarks.count("kept in the notes") == 4


def test_lists_and_lines_of_actors_pass_over_what_is_not_one():
    documents = [actor(), {"name": "Cell", "type": "Actor"}, actor(kind="npc")]
    assert characters(documents) == characters("\n".join(map(json.dumps, documents)))
    reading = read(as_bytes(documents))
    assert [entry.character.npc for entry in reading.characters] == [False, True]
    assert reading.remarks == ["“Cell” is a folder, not a character. It was left out."]


def test_an_old_worlds_deleted_actors_are_left_out():
    lines = [actor() | {"_id": "a"}, actor() | {"_id": "b", "name": "Gone"}, {"$$deleted": True, "_id": "b"}]
    assert only("\n".join(map(json.dumps, lines)))[0].name == "Zoë Muñoz"


@pytest.mark.parametrize("kind", ["tome", "ritual"])
def test_an_unrevealed_item_is_not_even_named(kind):
    body = {"revealed": False, "description": '<p>hush2</p><section class="secret">hush3</section>'}
    file = actor([(kind, "hush1", body | {"handlerNotes": "hush4"})])
    file["items"][0]["effects"] = [{"name": "hush5"}]
    character, remarks = only(file)
    [held] = character.lore
    assert (held.kind, held.name, held.secrets.name) == (kind, f"An unknown {kind}", "hush1")
    assert all(f"hush{number}" in held.secrets.notes for number in range(2, 6))
    assert "hush" not in character.model_dump_json(exclude=FOR_THE_GM) + remarks


def test_a_revealed_tome_is_named_but_its_costs_stay_with_the_gm():
    body = {"revealed": True, "sanity": {"failedLoss": "1D20"}, "unnaturalSkillIncrease": 17}
    character, remarks = only(actor([("tome", "Ledger", body)]))
    secrets = {"name": "Ledger", "san_loss": "0/1D20", "unnatural": 17}
    assert rows(character.lore) == [{"name": "Ledger", "kind": "tome", "secrets": secrets}]
    assert all(secret not in remarks + character.notes for secret in ("1D20", "17"))


def test_a_rituals_costs_are_read_where_they_are_numbers():
    body = {
        "sanity": {"successLoss": "1d4", "failedLoss": "1d4"},
        "learnedSanity": {"successLoss": "some", "failedLoss": "1D10"},
        "activationCosts": "6 WP, 1d4 HP; 1 permanent POW, a lamb, newly shorn",
        "complexity": "Elaborate",
    }
    character, _ = only(actor([("ritual", "Knocking", body)]))
    read = character.lore[0].secrets
    assert (read.use_wp, read.use_san, read.use_hp, read.use_pow) == ("6", "1D4", "1D4", "1")
    assert (read.use_words, read.san_loss) == ("a lamb, newly shorn", "")
    assert "some/1D10" in read.notes
    assert "Elaborate" in read.notes


@pytest.mark.parametrize(("stored", "hp"), [(10, 16), (7, 7), (14, 14)])
def test_an_npcs_maximum_follows_its_stats(stored, hp):
    stats = {"str": 17, "con": 15, "pow": 13}
    npc, _ = only(actor(kind="npc", statistics=stats, health={"value": stored, "max": 10}))
    assert (npc.hp, npc.max_hp, npc.max_wp) == (hp, 16, 13)


def test_effects_of_the_actor_and_of_its_items_are_kept():
    file = actor([("gear", "Amulet", {})])
    file["effects"] = [{"name": "Limp", "system": {"changes": [{"key": "dex", "value": "-2"}]}}]
    file["items"][0]["effects"] = [{"name": "Ward", "changes": [{"key": "pow", "value": "3"}]}]
    notes = only(file)[0].gm_notes
    assert "Limp; key dex, value -2" in notes
    assert "Amulet; Ward; key pow, value 3" in notes
