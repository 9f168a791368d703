from contextlib import suppress
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import Refused
from rules.pool import files, words
from rules.pool.table import Effect, Face
from tests.rules.pool_tables import RIGGING, SIMPLE

STARTER = files.starter()
SKILL = ("skills", STARTER.skills.index(STARTER.skill("Rigging")))
TABLE = (*SKILL, "table")
UPGRADE = (*TABLE, "faces", 3, "upgrade")


def edited(path, value):
    data = files.to_data(STARTER)
    reduce(getitem, path[:-1], data)[path[-1]] = value
    return files.parse(data)


def paths(data):
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [(key, *rest) for key, child in children for rest in [(), *paths(child)]]


def test_the_starter_universe():
    assert STARTER.maximums == {"Focus": 5, "Endurance": 6, "Gear": 3}
    assert (STARTER.pool(False), STARTER.pool(True), STARTER.pool(True, 26)) == (1, 4, 30)
    assert [skill.name for skill in STARTER.skills if skill.table] == ["Rigging"]
    assert all(skill.description for skill in STARTER.skills)


@pytest.mark.parametrize(("help_dice", "reason"), [(27, "at most 30"), (-1, "take dice away")])
def test_help_is_bounded(help_dice, reason):
    with pytest.raises(Refused, match=reason):
        STARTER.pool(True, help_dice)


def test_competences():
    chosen = STARTER.chosen_competences([" rigging", "LORE", "Charm", "Barter"])
    assert chosen == ("Rigging", "Lore", "Charm", "Barter")
    with pytest.raises(Refused, match="4 competences, not 1"):
        STARTER.chosen_competences(["Lore"] * 4)
    with pytest.raises(Refused, match="no skill called Juggling"):
        STARTER.chosen_competences(["Juggling"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_back_the_same(encoding):
    written = files.write(STARTER)
    assert files.read(written.replace("\n", "\r\n").encode(encoding)) == STARTER
    assert written.count('"faces"') == 2


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"{\n,", "line 2"),
        (b"[]", "not a Universe"),
        (b"\xff\xff\xff", "not a Universe"),
        (b"[" * 100_000, "not a Universe"),
        (b'{"format": 2, "universe": {}}', "format 1"),
        (b'{"format": true, "universe": {}}', "format 1"),
        (b'{"format": 1, "universe": 3}', "The Universe: this must be a group"),
        (b" " * 500_001, "500 kB"),
    ],
    ids=range(8),
)
def test_other_files_are_refused(content, reason):
    with pytest.raises(Refused, match=reason):
        files.read(content)


def test_a_resource_is_found_however_it_is_typed():
    assert edited((*UPGRADE, "resource"), " GEAR ") == STARTER


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ((*UPGRADE, "resource"), "Luck", "Rigging, face 4: this Universe has no resource called Luck"),
        ((*UPGRADE, "success_halves"), 1, "Rigging, face 4: the upgrade must give more"),
        ((*UPGRADE, "cost"), 4, "Rigging, face 4: the upgrade costs 4 Gear"),
        ((*UPGRADE, "cost"), 0, "Rigging, face 4, upgrade, cost: the least is 1"),
        ((*TABLE, "faces", 0, "fumble_halves"), 1.5, "Rigging, face 1, fumble halves: this must be a whole"),
        ((*TABLE, "faces"), [{}] * 5, "Rigging, faces: a table has exactly 6"),
        ((*TABLE, "faces"), [{}] * 6, "Rigging: no face gives any Success"),
        ((*TABLE, "critical"), {"changes": {"Focus": 0}}, "Rigging, face 6: .* Critical has no effect"),
        ((*TABLE, "fumble", "changes"), {"Gear": 1, "gear": 1}, "Rigging, Fumble: it changes Gear twice"),
        (
            (*TABLE, "faces"),
            [{"upgrade": {"success_halves": n, "cost": 1, "resource": "Gear"}} for n in range(1, 7)],
            "Rigging, face 4: a table has at most 3 different upgrades",
        ),
        (("simple_table", "fumble", "changes"), {"Luck": -1}, "The simple table, Fumble: .* Luck"),
        (("skills", 0, "name"), " ", "Skill 1, name: a name is needed"),
        (("skills", 0, "name"), "a\0", "Skill 1, name: .* null"),
        (("skills", 0, "name"), "rigging", "Two skills are called Rigging"),
        (("skills", 0, "tabel"), {}, "Barter, tabel: a Universe has no such setting"),
        (("resources", 0, "name"), "gear", "Two resources"),
        (("competences",), 14, "14 competences in a Universe of 13 skills"),
        (("competence_dice",), 30, "31 dice"),
    ],
)
def test_nonsense_is_refused_with_its_place_and_reason(path, value, reason):
    with pytest.raises(Refused, match=reason):
        edited(path, value)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(paths(files.to_data(STARTER))),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
        max_leaves=3,
    ),
)
def test_any_edit_is_refused_or_survives_a_file(path, value):
    with suppress(Refused):
        universe = edited(path, value)
        assert files.read(files.write(universe).encode()) == universe


def test_the_given_tables_in_words():
    assert words.faces(RIGGING) == [
        "Fumble: lose 1 Endurance",
        "Half Fumble",
        "Half Success",
        "Half Success, or a Success for 1 Gear",
        "Success",
        "Success and Critical: gain 1 Focus",
    ]
    assert words.faces(SIMPLE)[::5] == ["Fumble: lose 1 Focus", "Success and Half Critical"]


@pytest.mark.parametrize(
    ("face", "text"),
    [
        (Face(), "Nothing"),
        (Face(success_halves=3), "1½ Successes"),
        (Face(success_halves=4, fumble_halves=4), "2 Successes and 2 Fumbles: lose 1 Focus each"),
        (Face(critical_halves=2), "Critical: The Conductor names an extra benefit"),
    ],
)
def test_stranger_faces_in_words(face, text):
    assert words.face(face, SIMPLE) == text


def test_an_effect_in_words():
    effect = Effect(words="Sparks", changes={"Gear": -1, "Focus": 1, "Endurance": -2})
    assert words.effect(effect) == "Sparks (gain 1 Focus, lose 1 Gear and 2 Endurance)"
