"""A new Operative is ready to play."""

from random import Random

import pytest

from games.percentile.creation.file import operative_file
from rules.errors import Refused
from rules.percentile import creation, planning
from rules.percentile.catalogue import Catalogue
from rules.percentile.generator import generate
from rules.percentile.kits import kit_for
from rules.percentile.plan import Plan
from rules.percentile.professions import PROFESSIONS
from rules.percentile.skills import SKILLS, UNNATURAL

LIST = Catalogue(SKILLS)
PLAIN = [skill.name for key, skill in SKILLS.items() if not skill.typed and key != UNNATURAL]


def generated(profession):
    plans = (generate(Random(seed), LIST) for seed in range(200))
    return next(plan for plan in plans if plan.profession == profession)


def tapped(names, bonds=3):
    plan = Plan(profession="custom", custom_name="Fixer", custom_bonds=bonds)
    for name in names:
        plan = planning.teach(plan, name, None, LIST)
    return plan


@pytest.mark.parametrize("profession", [each.name for each in PROFESSIONS.values()])
def test_every_profession_has_a_kit_of_its_own_that_it_can_use(profession):
    file = operative_file(creation.finish(generated(profession), LIST))
    assert len(file.gear) > len(kit_for(Plan(), LIST).gear)
    trained = {"", *(each.name for each in file.training)}
    assert {weapon.needs_training for weapon in file.weapons} <= trained


def test_a_soldier_arrives_armed_unless_the_kit_is_declined():
    plan = generated("Special Operator")
    file = operative_file(creation.finish(plan, LIST))
    assert (file.weapons[0].name, file.weapons[0].ammo) == ("Light rifle or carbine", 30)
    assert [armor.rating for armor in file.armor] == [5, 1]
    bare = operative_file(creation.finish(plan.but(takes_kit=False), LIST))
    assert ([weapon.name for weapon in bare.weapons], bare.armor, bare.gear) == (["Unarmed"], [], [])


def test_a_custom_profession_gets_what_its_skills_call_for():
    names = kit_for(tapped(["Firearms", "Craft (Mechanic)", "Law"]), LIST).names
    assert names[:3] == ["Medium pistol", "Two spare magazines", "Tool roll"]


def test_a_table_without_firearms_hands_out_no_guns():
    skills = Catalogue({key: skill for key, skill in SKILLS.items() if key != "firearms"})
    weapons = kit_for(Plan(profession="Federal Agent"), skills).weapons
    assert [weapon.name for weapon in weapons] == ["Club or baton"]


def test_ten_taps_spend_every_point_whatever_the_order_and_the_bonds():
    random = Random(17)
    for _ in range(150):
        names, bonds = random.sample(PLAIN, 10), random.randint(1, 4)
        room = sum(60 - LIST.skill(name).base for name in names)
        plan = tapped(names, bonds)
        for each in (plan, planning.choose_bonds(plan, random.randint(1, 4), LIST)):
            if room >= 550 - 50 * each.custom_bonds:
                assert planning.custom_points_left(each) == 0
                assert max(creation.taught(each, LIST).values()) <= 60


def test_skills_without_room_for_the_points_say_so():
    highest = sorted(PLAIN, key=lambda name: -LIST.skill(name).base)[:10]
    with pytest.raises(Refused, match=r"room for only \d+ of the 500 points"):
        creation.taught(tapped(highest, bonds=1), LIST)
