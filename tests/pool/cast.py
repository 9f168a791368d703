"""The pool game's cast: Wren is competent in Rigging, and Ibsen is not."""

from games.pool.files.schema import PoolCharacterFile
from rules.pool.files import parse
from rules.pool.universe import MOST_RESOURCES, MOST_SKILLS
from tests.table import Table

# Two Successes on a 6, an upgrade paid in Focus, and a Fumble that costs two resources.
HEXING = {
    "name": "Hexing",
    "own_table": "on",
    "fumble-1": 2,
    "success-3": 1,
    "upgrade-3": 2,
    "cost-3": 2,
    "price-3": "Focus",
    "success-5": 2,
    "success-6": 4,
    "fumble-words": "Backlash",
    "fumble-change-Endurance": "−2",
    "fumble-change-Gear": " -1 ",
}


def character(name, competences):
    amounts = [("Focus", 3, 5), ("Endurance", 4, 6), ("Gear", 2, 3)]
    resources = [{"name": name, "current": current, "maximum": most} for name, current, most in amounts]
    return PoolCharacterFile(name=name, competences=competences, resources=resources)


def pool_table():
    table = Table("pool")
    table.owner = table.wren = table.player(character("Wren", ["Rigging", "Barter", "Lore", "Helming"]))
    table.fellow = table.ibsen = table.player(character("Ibsen", ["Charm", "Barter", "Lore", "Prowling"]))
    return table


def roll(person, dice, skill="Rigging", needs=2, **data):
    return person.do("challenge", skill=skill, needs=needs, dice=dice, **data)


def waiting(person):
    return person.character.waiting_challenges.first()


def amounts(person):
    return [resource.current for resource in person.character.resources.all()]


def competences(person):
    return set(person.character.competences.values_list("name", flat=True))


def largest_universe():
    """Every limit at once, with the tables whose odds are the most work: 30 dice and three upgrades."""
    resources = [{"name": f"Store {number}", "maximum": 99} for number in range(MOST_RESOURCES)]

    def skill(number):
        costs = (1 + number % 10, 1 + number // 10, 3)
        upgradable = [
            {
                "success_halves": side,
                "upgrade": {"success_halves": side + 3, "cost": cost, "resource": "Store 0"},
            }
            for side, cost in enumerate(costs)
        ]
        plain = [{"fumble_halves": 4}, {"success_halves": 1}, {"success_halves": 6, "critical_halves": 2}]
        effect = {"words": "w" * 200, "changes": {each["name"]: 1 for each in resources}}
        table = {"faces": upgradable + plain, "fumble": effect, "critical": effect}
        return {"name": f"Skill {number:034}", "description": "d" * 200, "table": table}

    dice = {"allround_dice": 29, "competence_dice": 1, "competences": 50}
    skills = [skill(number) for number in range(MOST_SKILLS)]
    return parse({"name": "Vast", **dice, "resources": resources, "skills": skills})
