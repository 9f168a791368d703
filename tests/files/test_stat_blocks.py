import pytest

from tests.files.builders import STAT_LINE, characters, only, ratings, rows


def block(sections):
    return only(f"Porter\n{STAT_LINE}\n{sections}")


def test_skills_wrap_anywhere_and_find_their_names():
    character, remarks = block(
        "SKILLS: Driving 45%, Melee\nWeapons 55%, Foreign Language (Greek)\n50%, Pilot 30%, Whittling 35%,\n"
        "Science: Botany 20%, Stealth 40% (70% at night), Ride."
    )
    assert ratings(character).items() >= {
        ("Drive", 45),
        ("Melee Weapons", 55),
        ("Foreign Language (Greek)", 50),
        ("Pilot (unnamed)", 30),
        ("Whittling", 35),
        ("Science (Botany)", 20),
        ("Stealth", 40),
        ("Dodge", 30),
    }
    assert character.notes == "Stealth: (70% at night)\n\nSkills: Ride"
    assert all(word in remarks for word in ("Driving", "Whittling", "Pilot", "at night", "Ride"))


def test_attacks():
    character, _ = block(
        "ATTACKS: Model 17 rifle 45%, damage 1d12+1 (or Lethality 10%), Armor\nPiercing 3.\n"
        "Shotgun, sawn-off 60%, 2D8. Grab 40% (see HOLD).\nSwallow whole.\n"
        "Grenade\n50%, Lethality\n15%, Kill Radius 10 m.\nHOLD: The next bite has Lethality 20%."
    )
    rifle, *others = character.weapons
    assert (rifle.name, rifle.damage, rifle.armor_piercing) == ("Model 17 rifle", "1D12+1", 3)
    assert (rifle.lethality, rifle.lethality_only_on_burst) == (10, True)
    assert rows(others) == [
        {"name": "Shotgun, sawn-off", "chance": 60, "damage": "2D8"},
        {"name": "Grab", "chance": 40, "notes": "(see HOLD)"},
        {"name": "Grenade", "chance": 50, "lethality": 15, "kill_radius": "10 m"},
    ]
    assert character.notes == "Attacks: Swallow whole.\n\nHOLD: The next bite has Lethality 20%."


def test_other_sections():
    character, _ = block(
        "BONDS: Mother 12, Sam (brother) 9.\nARMOR AND EQUIPMENT: Vest (Armor 4), two\nradios.\n"
        "DISORDERS AND ADAPTATIONS: Adapted to violence, insomnia.\nSPECIAL TRAINING: Lockpicks (DEX).\n"
        "GM NOTES: An informer."
    )
    assert [(bond.name, bond.score) for bond in character.bonds] == [("Mother", 12), ("Sam (brother)", 9)]
    assert rows(character.armor + character.gear) == [{"name": "Vest", "rating": 4}, {"name": "two radios"}]
    assert (character.violence, rows(character.disorders)) == (3, [{"name": "insomnia"}])
    assert rows(character.training) == [{"name": "Lockpicks", "uses": "DEX"}]
    assert (character.notes, "An informer." in character.gm_notes) == ("", True)


def test_a_creature_lacks_what_its_block_lacks():
    creature, remarks = only("Eel\nSTR 16 (22) CON 20 DEX 12 INT N/A POW 14\nHP 9 WP 14\nSAN LOSS: 1/1D8.")
    assert creature.stats == {"STR": 16, "CON": 20, "DEX": 12, "POW": 14}
    assert (creature.max_hp, creature.san, creature.san_loss, creature.npc) == (9, None, "1/1D8", True)
    assert "16 (22)" in creature.notes
    assert "INT, CHA" in remarks


@pytest.mark.parametrize(
    "text",
    [
        f"Porter\n{STAT_LINE.lower()}\nskills: alertness 50 %; law 30 %",
        f"Name: Porter\nStats\n{STAT_LINE}\nSkills\nAlertness: 50\nLaw: 30",
        f"Porter: {STAT_LINE} Skills: Alertness 50%, Law 30%.".replace("\n", " "),
        f"> **Porter**\n\n{STAT_LINE}\n**Skills** Alertness 50%, Law 30%",
        f"Porter\n{STAT_LINE}\nAlertness 50%, Law 30%",
        "## Porter\n|STR|CON|DEX|INT|POW|CHA|\n|-|-|-|-|-|-|\n|13|12|9|11|10|8|\n\n"
        "HP\tWP\tSAN\tBreaking Point\n13\t10\t44\t40\n|Skill|Rating|\n|--|--|\n|Alertness|50%|\n|Law|30%|",
        "Porter\n- **STR:** 13\n- **CON:** 12\n- **DEX:** 9\n- **INT:** 11\n- **POW:** 10\n- **CHA:** 8\n"
        "Hit Points: 13/13, Willpower: 10, Sanity: 44, BP: 40\n### Skills\n* Alertness 50%\n* Law (30%)",
    ],
)
def test_layouts_read_the_same(text):
    assert characters(text + "\n\n" + text) == [block("SKILLS: Alertness 50%, Law 30%.")[0]] * 2


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\n---\n\n"])
@pytest.mark.parametrize(
    "ending", ["", "\nSKILLS: Law 30%", "\nSkills:\nLaw 30", "\nSLY: Lies often and\nwell."]
)
@pytest.mark.parametrize("description", ["", "\nTired of the night shift", "\nHe has seen things."])
def test_several_blocks_each_find_their_name(gap, ending, description):
    names = ["Dr. Łucja Wrona", "Иван Петров", "The Thing in Bay 9", "Smith: the Fixer"]
    read = characters(gap.join(f"{name}{description}\n{STAT_LINE}{ending}" for name in names))
    assert [(c.name, c.description) for c in read] == [(name, description.strip()) for name in names]


def test_a_title_is_not_the_first_name():
    character, remarks = only(f"# People of the docks\n\nPorter\n{STAT_LINE}")
    assert character.name == "Porter"
    assert "People of the docks" in remarks


def test_a_table_of_attacks_is_read_by_its_columns():
    character, _ = block(
        "| Weapon | Skill | Damage | AP | Lethality |\n|---|---|---|---|---|\n"
        "| **Rifle** | 60 | 1D12+2 | 5 | — |\n| Grenade | 40% | | N/A | 15% |"
    )
    assert rows(character.weapons) == [
        {"name": "Rifle", "chance": 60, "damage": "1D12+2", "armor_piercing": 5},
        {"name": "Grenade", "chance": 40, "lethality": 15},
    ]


def test_the_habits_of_printed_books():
    character, _ = block(
        "BONDS: Luis (husband), 12. The squad, 9.\nARMOR: Three points from a vest.\n"
        "SKILLS: Languages (Greek 60%, Igbo 30%), Science (Biology, Chemistry) 40%.\nATTACKS: Dodge 45%."
    )
    assert [(bond.name, bond.score) for bond in character.bonds] == [("Luis (husband)", 12), ("The squad", 9)]
    assert ([armor.rating for armor in character.armor], character.weapons) == ([3], [])
    assert ratings(character).items() >= {
        ("Foreign Language (Greek)", 60),
        ("Foreign Language (Igbo)", 30),
        ("Science (Biology)", 40),
        ("Science (Chemistry)", 40),
        ("Dodge", 45),
    }


def test_a_title_right_above_the_name_is_passed_over_or_queried():
    assert only(f"OPERATION FERRY\nCast of characters\nFerry Pilot\n{STAT_LINE}")[0].name == "Ferry Pilot"
    character, remarks = only(f"THE LAST FERRY\nFerry Pilot\n{STAT_LINE}")
    assert (character.name, "“Ferry Pilot” was taken for a description" in remarks) == (
        "THE LAST FERRY",
        True,
    )


def test_stats_of_kindred_games_do_not_hide_ours():
    character, _ = only("Harvey\nSTR 8 CON 14 SIZ 16 DEX 11 INT 17\nAPP 17 POW 9 EDU 16 SAN 45 HP 15")
    assert (character.stats["POW"], character.san, character.hp) == (9, 45, 15)
    assert "SIZ 16" in character.notes


@pytest.mark.parametrize(
    ("section", "remark"),
    [
        ("ATTACKS: Rifle 50%, damage 1D12 (Lethality 10% with explosive rounds).", "for a burst"),
        ("ARMOR: None, or a vest (Armor 3) when on duty.", "counts as worn"),
    ],
)
def test_a_guess_is_remarked_on(section, remark):
    assert remark in block(section)[1]


def test_one_type_is_left_as_it_was_written():
    character, remarks = block("SKILLS: Pilot (F-16), Piloting (Drone) 40%.")
    assert [name for name in ratings(character) if name.startswith("Pilot")] == ["Pilot (Drone)"]
    assert character.notes == "Skills: Pilot (F-16)"
    assert "“Piloting (Drone)” was read as Pilot (Drone)" in remarks


def test_words_broken_at_a_lines_end_are_joined():
    character, _ = block(
        "SKILLS: Crimi-\nnology 60%, Science (Bot-\r\nany) 40%, Sur\xad\ngery 30%.\n"
        "ATTACKS: Sawn-\noff shotgun 40%, dam-\nage 2D8."
    )
    assert ratings(character).items() >= {("Criminology", 60), ("Science (Botany)", 40), ("Surgery", 30)}
    assert rows(character.weapons) == [{"name": "Sawn-off shotgun", "chance": 40, "damage": "2D8"}]


@pytest.mark.parametrize(
    "written",
    [
        "Old revolver (.38, damage 1d10), cleaver (damage 1d6)",
        "Old revolver 1D10, cleaver 1D6",
        "Old revolver, damage 1D10.\nCleaver, damage 1D6.",
        "Old revolver (1D10)\nCleaver (1D6)",
    ],
)
def test_an_attack_without_a_chance_rolls_a_guessed_skill(written):
    character, remarks = block(f"WEAPONS: {written}")
    assert [(weapon.uses, weapon.chance, weapon.damage) for weapon in character.weapons] == [
        ("Firearms", None, "1D10"),
        ("Melee Weapons", None, "1D6"),
    ]
    assert remarks.count("guessed") == 2


def test_a_models_number_is_not_a_chance():
    [pistol] = block("ATTACKS: Glock 17, damage 1D10.")[0].weapons
    assert (pistol.name, pistol.chance, pistol.uses) == ("Glock 17", None, "Firearms")
