"""A Universe at every limit, in which no two skills share their odds."""

import random
from typing import Any

from campaigns.models import Campaign
from rules.dice import MOST_DICE
from rules.pool.files import parse, starter, to_data
from rules.pool.table import LONGEST_WORDS, MOST_UPGRADES, SIDES
from rules.pool.universe import MOST_RESOURCES, MOST_SKILLS
from sheets.models import Resource

AMOUNT = 60  # too little to pay for every upgrade, which is the harder case
ALLROUND_DICE = 10  # the most for which a sheet works out twenty skills' odds ahead


def _table(chance: random.Random, resources: list[str]) -> dict[str, Any]:
    paid_in = [resources[0], *chance.sample(resources, MOST_UPGRADES - 1)]
    upgraded = [
        {"upgrade": {"success_halves": chance.randint(1, 6), "cost": chance.randint(1, 9), "resource": name}}
        for name in paid_in
    ]
    plain = [{"success_halves": chance.randint(0, 2)} for _ in range(SIDES - MOST_UPGRADES)]
    return {"faces": upgraded + plain}


def largest() -> dict[str, Any]:
    chance, usual = random.Random(1), starter()
    resources = [each.name for each in usual.resources]
    resources += [f"Resource {number}" for number in range(len(resources), MOST_RESOURCES)]
    skills = [each.name for each in usual.skills]
    skills += [f"Skill {number}" for number in range(len(skills), MOST_SKILLS)]
    data = to_data(usual)
    data.get("universe", data).update(
        allround_dice=ALLROUND_DICE,
        competence_dice=MOST_DICE - ALLROUND_DICE,
        resources=[{"name": name, "maximum": AMOUNT} for name in resources],
        skills=[
            {"name": name, "description": "x" * LONGEST_WORDS, "table": _table(chance, resources)}
            for name in skills
        ],
    )
    return to_data(parse(data))


def give_every_resource(campaign: Campaign) -> None:
    """The demo's characters come with the starter Universe's."""
    Resource.objects.filter(character__campaign=campaign).delete()
    Resource.objects.bulk_create(
        Resource(character=character, name=resource.name, current=AMOUNT, maximum=AMOUNT, position=place)
        for character in campaign.characters.all()
        for place, resource in enumerate(parse(campaign.universe).resources)
    )
