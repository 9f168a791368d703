from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import EnteredDice
from rules.errors import Refused
from rules.percentile import creation, professions, stat_methods
from rules.percentile.catalogue import Catalogue
from rules.percentile.generator import generate
from rules.percentile.plan import Plan
from rules.percentile.skills import SKILLS, UNNATURAL
from rules.percentile.stats import STATS

STANDARD = Catalogue(SKILLS)


def stats(*values):
    return dict(zip(STATS, values, strict=False))


PHYSICIAN = {
    "stats": stats(10, 11, 12, 15, 14, 10),
    "profession": "physician",
    "choices": ["physician-option0", "physician-option2"],
    "types": {"physician-option2": " chemistry "},
    "picks": [
        "Medicine",
        "dodge",
        "Dodge",
        "SCIENCE(CHEMISTRY)",
        "Craft (Locksmithing)",
        "Law",
        "Law",
        "Swim",
    ],
    "bonds": ["Ada", " Ben ", "Cy", "Kept for another profession"],
    "training": [("SCUBA", "swim")],
    "name": " Ines  Marr ",
}
UNTRAINED = [
    "Law",
    "Medicine",
    "Surgery",
    "SIGINT",
    "Pharmacy",
    "Forensics",
    "Artillery",
    "Demolitions",
    "Art (Oils)",
]


def plan(**changes):
    return Plan(**PHYSICIAN | changes)


def custom(last=("Drive", 40), each=40, bonds=3):
    return {
        "profession": "custom",
        "custom_name": "Fixer",
        "custom": [*((name, each) for name in UNTRAINED), last],
        "custom_bonds": bonds,
    }


def test_a_finished_operative():
    operative = creation.finish(plan(), STANDARD)
    assert (operative.name, operative.profession) == ("Ines Marr", "Physician")
    assert (operative.hp, operative.wp, operative.san, operative.breaking_point) == (11, 14, 70, 56)
    assert operative.bonds == (("Ada", 10), ("Ben", 10), ("Cy", 10))
    assert operative.training == {"Lockpicks": "DEX", "SCUBA": "Swim"}
    expected = {
        "First Aid": 60,
        "Medicine": 80,
        "Dodge": 70,
        "Science (Chemistry)": 70,
        "Surgery": 0,
        "Drive": 20,
    }
    assert expected.items() <= operative.ratings.items()


def test_stats_are_4d6_without_the_lowest():
    dice = EnteredDice([6, 1, 6, 6, 1, 1, 1, 1, *[2, 3, 4, 5] * 4])
    rolled = stat_methods.roll_stats(dice)
    assert rolled == (18, 3, 12, 12, 12, 12)
    assigned = stats(12, 12, 3, 12, 18, 12)
    assert creation.checked_stats(Plan(method="rolled", rolled=rolled, stats=assigned)) == assigned


def test_72_points_can_be_spent_freely():
    bought = stats(18, 18, 18, 3, 3, 12)
    assert creation.checked_stats(Plan(method="points", stats=bought)) == bought
    assert stat_methods.points_left(stats(18, 10)) == 44


def test_a_partial_plan_shows_its_ratings():
    partial = Plan(profession="Special Operator", picks=["Firearms"])
    assert creation.ratings_so_far(partial, STANDARD)["Firearms"] == 80
    assert creation.checked_training(partial, STANDARD) == {"Hand grenades": "Athletics"}


@pytest.mark.parametrize(("bonds", "points"), [(1, 500), (2, 450), (3, 400), (4, 350)])
def test_a_custom_profession_trades_bonds_for_points(bonds, points):
    fixer = Plan(**custom(("Anthropology", points // 10), points // 10, bonds))
    assert creation.taught(fixer, STANDARD)["Art (Oils)"] == points // 10
    assert creation.bond_count(fixer, STANDARD) == bonds


def test_custom_points_are_added_to_the_base():
    assert creation.taught(Plan(**custom()), STANDARD)["Drive"] == 60


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"stats": stats(12, 12)}, "each of STR"),
        ({"stats": stats(12, 12, 12, 12, 12, 12)}, "one array"),
        ({"method": "points", "stats": stats(19, 5, 12, 12, 12, 12)}, "STR is 19"),
        ({"method": "points", "stats": stats(13, 12, 12, 12, 12, 12)}, "72; these make 73"),
        ({"method": "rolled"}, "Roll the stats first"),
        ({"method": "rolled", "rolled": [10, 11, 12, 15, 14, 11]}, "each roll once"),
        ({"profession": "Wizard"}, "Choose a profession"),
        ({"choices": ["physician-option0", "physician-option0"]}, "2 further skills, not 1"),
        ({"types": {"physician-option2": " "}}, "Science needs a type"),
        ({"types": {"physician-option2": "BIOLOGY"}}, r"already has Science \(Biology\)"),
        ({"picks": ["Law"]}, "7 to go"),
        ({"picks": ["Law"] * 9}, "only 8"),
        ({"picks": ["unnatural"]}, "cannot go on Unnatural"),
        ({"picks": ["Pharmacy"] * 2}, "Pharmacy would be 90"),
        ({"picks": ["Juggling"]}, "no skill called"),
        ({"picks": ["Drive (Truck)"]}, "no skill called"),
        ({"bonds": ["Ada"]}, "3 Bonds; you have named 1"),
        ({"motivations": list("abcdef")}, "at most 5"),
        ({"training": [("Stitching", "Surgery")]}, "rated 1 or more"),
        ({"training": [(" ", "DEX")]}, "training a name"),
        ({"name": " "}, "Operative a name"),
        (custom() | {"custom_name": ""}, "profession a name"),
        (custom() | {"custom": [("Law", 40)]}, "10 skills, not 1"),
        (custom(("Drive", 41)), "Drive would be 61"),
        (custom(("Drive", 39)), "400 points to add, not 399"),
        (custom(("Drive", 0)), "at least 1 point"),
        (custom(("law", 40)), "already has Law"),
        (custom(("Unnatural", 40)), "teaches Unnatural"),
        (custom(bonds=5), "1 to 4 Bonds"),
    ],
)
def test_a_broken_rule_is_named(changes, reason):
    with pytest.raises(Refused, match=reason):
        creation.finish(plan(**changes), STANDARD)


@settings(derandomize=True, max_examples=250, deadline=None)
@given(seed=st.integers())
def test_generated_operatives_are_legal(seed):
    made = generate(Random(seed), STANDARD)
    operative = creation.finish(Plan.model_validate(made.model_dump(mode="json")), STANDARD)
    before_picks = STANDARD.bases() | creation.taught(made, STANDARD)
    assert sum(operative.stats.values()) == 72
    assert max(operative.ratings.values()) <= 80
    assert operative.ratings["Unnatural"] == 0
    assert sum(operative.ratings.values()) - sum(before_picks.values()) == 160
    assert len(set(operative.bonds)) == professions.listed(operative.profession, STANDARD).bonds


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    seed=st.integers(),
    hidden=st.sets(st.sampled_from(list(SKILLS)), max_size=20),
    bases=st.dictionaries(
        st.sampled_from(sorted(SKILLS.keys() - {UNNATURAL})), st.integers(0, 99), max_size=10
    ),
)
def test_generated_operatives_keep_to_any_skill_list(seed, hidden, bases):
    offered = {
        key: replace(skill, name=f"Our {skill.name}", base=bases.get(key, skill.base))
        for key, skill in SKILLS.items()
        if key not in hidden
    }
    skills = Catalogue(offered)
    for name, rating in creation.finish(generate(Random(seed), skills), skills).ratings.items():
        base = offered[skills.key(name)].base
        assert name.startswith("Our ")
        assert base <= rating <= max(base, 80)


def test_a_skill_list_too_short_for_the_picks_is_refused():
    with pytest.raises(Refused, match="no room for 8 bonus picks"):
        generate(Random(1), Catalogue({"law": SKILLS["law"]}))
