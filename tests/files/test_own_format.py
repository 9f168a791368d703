import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldsheet.convert import read
from games.percentile.files.schema import OperativeFile
from games.pool.files.schema import PoolCharacterFile
from rules.errors import Refused
from sheets import models
from sheets.files import parts
from sheets.files.remarks import field_shapes
from sheets.files.schema import CharactersFile
from tests.files.builders import characters, only, ratings

# Files like this one are in people's hands: it must open for good, so never edit it.
EXAMPLE = Path(__file__).with_name("format-1.json")

# What lasts only for a fight, or until a prompt is answered, travels with the campaign alone.
IN_A_FIGHT = (
    *("pinned", "pinned_by", "cover", "near_cover", "surprised", "helpless", "dropped", "copied"),
    *("revivable", "injury_test_due", "injury_loss"),
)


def file_of(**character):
    return {"format": 1, "characters": [{"name": "Ada", **character}]}


def test_the_stored_example_opens_unchanged():
    reading = read(EXAMPLE.read_bytes())
    for entry, stored in zip(reading.characters, json.loads(EXAMPLE.read_bytes())["characters"], strict=True):
        assert entry.character.model_dump(exclude_unset=True).items() >= stored.items()
        assert entry.remarks == []


def test_a_name_alone_is_a_blank_sheet():
    blank = OperativeFile(name="Ada")
    assert [(r.current, r.maximum) for r in blank.resources] == [(10, 10), (10, 10), (50, 99)]
    assert (blank.breaking_point, ratings(blank)["Dodge"]) == (40, 30)


def test_hidden_san_stays_absent():
    character, _ = only(file_of(san=None, breaking_point=None))
    assert (character.san, character.max_san, character.breaking_point) == (None, None, None)


texts = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=60)
names = texts.filter(str.strip)
numbers = st.integers(0, 999)
operatives = st.builds(
    OperativeFile,
    name=names,
    notes=texts,
    wounds=texts,
    stats=st.dictionaries(st.sampled_from(["STR", "CON", "POW"]), numbers),
    hp=st.none() | numbers,
    san=st.none() | numbers,
    skills=st.lists(st.builds(parts.SkillFile, name=names, marked=st.booleans()), max_size=1),
    bonds=st.lists(st.builds(parts.BondFile, name=names, score=numbers), max_size=3),
)
pool_characters = st.builds(
    PoolCharacterFile, name=names, gm_notes=texts, competences=st.lists(names, max_size=1)
)


@settings(derandomize=True, deadline=None)
@given(st.lists(operatives | pool_characters, min_size=1, max_size=3))
def test_an_export_comes_back_identical(exported):
    assert characters(CharactersFile(characters=exported).model_dump_json(indent=2)) == exported


def test_a_file_edited_by_hand_is_understood():
    edited = {
        "NAME": "Ada",
        "Stats": {"pow": "12"},
        "Skills": [{"Name": "Law", "rating": "40%"}],
        "pet": "Newt",
    }
    character, remarks = only({"Format": "1", "Characters": [edited]})
    assert (character.stats, ratings(character)) == ({"POW": 12}, {"Law": 40})
    assert "Newt" in character.notes
    assert "Newt" in remarks


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (file_of() | {"format": 2}, "format is 2"),
        (file_of(hp=12, max_hp=10), "Ada: HP is 12, above"),
        (file_of(hp=True), "Ada: hp: .*integer"),
        (file_of(skills=[{"name": "Law", "rating": 100}]), "skills 1 rating: .*99"),
        (file_of(skills=[{"name": "Law"}, {"name": "LAW"}]), "listed twice"),
        (file_of(weapons=[{"name": "Axe", "damage": "lots"}]), "Write dice like"),
        (file_of(game="chess"), "percentile"),
    ],
)
def test_a_wrong_value_is_refused_by_name(file, reason):
    with pytest.raises(Refused, match=reason):
        characters(file)


@pytest.mark.parametrize(
    ("part", "table"),
    [
        (OperativeFile, models.Character),
        (OperativeFile, models.Operative),
        (parts.BondFile, models.Bond),
        (parts.WeaponFile, models.Weapon),
        (parts.ArmorFile, models.Armor),
        (parts.GearFile, models.Gear),
        (parts.MotivationFile, models.Motivation),
        (parts.DisorderFile, models.Disorder),
        (parts.PowerFile, models.Power),
        (parts.TrainingFile, models.Training),
    ],
)
def test_the_file_holds_every_column_with_its_length(part, table):
    for column in table._meta.concrete_fields:
        if not column.is_relation and column.name not in ("id", "position", "uses", "colour", *IN_A_FIGHT):
            assert field_shapes(part)[column.name.removeprefix("is_")].get("maxLength") == column.max_length
