import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from games.percentile.files.foundry.writing import as_actor
from games.percentile.files.schema import OperativeFile
from tests.files.builders import STAT_LINE, characters, only, ratings
from tests.files.test_creatures import EEL
from tests.files.test_own_format import operatives

FULL = characters(Path(__file__).with_name("format-1.json").read_bytes())[0]
PORTER = only(f"Porter\n{STAT_LINE}\nSKILLS: Pilot (Boat) 50%, Whittling 35%.\nATTACKS: Hook 40%, 1D6.")[0]
HIDDEN_SAN = OperativeFile(name="Ada", san=None, notes="<b>One</b>\n\nTwo & three")

# The fields that the system's data models declare. It drops any others.
SHARED = {"health", "wp", "statistics", "skills", "typedSkills", "specialTraining", "sanity"}
BODIES = {
    "agent": SHARED | {"biography", "physical"},
    "npc": SHARED | {"biography", "notes", "shortDescription"},
    "unnatural": SHARED | {"notes", "shortDescription"},
}
WEAPON = dict.fromkeys(["skill", "range", "damage", "killRadius", "ammo", "expense"], str)
WEAPON |= dict.fromkeys(["skillModifier", "customSkillTarget", "armorPiercing", "lethality"], int)
ITEMS = {
    "weapon": WEAPON | {"isLethal": bool, "equipped": bool},
    "armor": {"protection": int, "equipped": bool, "expense": str},
    "gear": {"equipped": bool, "expense": str},
    "bond": {"score": int},
    "motivation": {"disorder": str, "crossedOut": bool, "disorderCured": bool},
}
EXAMPLES = pytest.mark.parametrize("file", [FULL, PORTER, only(EEL)[0], HIDDEN_SAN], ids=lambda f: f.name)


@EXAMPLES
def test_an_actor_has_the_systems_fields_and_types(file):
    actor = as_actor(file)
    assert set(actor["system"]) == BODIES[actor["type"]]
    assert len(actor["system"]["skills"]) == 37
    assert "heavy_machiner" in actor["system"]["skills"]
    assert "failure" not in actor["system"]["skills"]["unnatural"]
    for item in actor["items"]:
        types = ITEMS[item["type"]] | {"description": str}
        assert item["name"]
        assert all(type(value) is types[field] for field, value in item["system"].items())


@EXAMPLES
def test_an_actor_comes_back_unchanged(file):
    assert only(as_actor(file))[0].model_dump() == file.model_dump()


@settings(derandomize=True, deadline=None, max_examples=40)
@given(operatives)
def test_any_sheet_comes_back_unchanged(file):
    assert only(as_actor(file))[0].model_dump() == file.model_dump()


def test_the_actors_own_fields_hold_the_sheet():
    plain, _ = only(as_actor(PORTER) | {"flags": {}})
    assert (plain.stats, plain.san, ratings(plain)) == (PORTER.stats, 44, ratings(PORTER))
    assert plain.weapons == PORTER.weapons


def test_a_change_made_in_foundry_wins():
    actor = json.loads(json.dumps(as_actor(HIDDEN_SAN)))
    actor["system"]["sanity"] |= {"value": 31, "currentBreakingPoint": 25}
    actor["system"]["skills"]["law"]["proficiency"] = 45
    changed, _ = only(actor)
    assert (changed.san, changed.breaking_point, ratings(changed)["Law"]) == (31, 25, 45)
    assert changed.notes == HIDDEN_SAN.notes
