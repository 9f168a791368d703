"""What the tests of home scenes, tomes and rituals share."""

import re

from campaigns.models import Campaign
from tests.table import operative

STATS = {"STR": 11, "CON": 12, "DEX": 12, "INT": 15, "POW": 13, "CHA": 12}


def ines(table, skills=None, **values):
    usual = {
        "stats": STATS,
        "san": 58,
        "breaking_point": 45,
        "bonds": [{"name": "Father", "score": 5}, {"name": "Crew", "score": 10}],
        "disorders": [{"name": "Insomnia"}, {"name": "Paranoia"}],
    }
    return table.player(operative("Ines", {"Search": 40} | (skills or {}), **usual | values))


def bond(person, name="Father"):
    return person.character.bonds.get(name=name)


def stat(person, name):
    return person.character.stats.get(name=name).value


def pursue(person, pursuit, *dice, on="Father", **choices):
    return person.do("pursue", pursuit=pursuit, bond=bond(person, on).id if on else "", dice=dice, **choices)


def hide_sanity(table):
    Campaign.objects.filter(id=table.campaign.id).update(hide_sanity=True)


def written(table, kind, **terms):
    terms.setdefault("name", f"True {kind}")
    table.gm.post("write-lore", kind=kind, **terms)
    return table.campaign.lore.get(name=terms["name"])


def give(table, lore, person, name="A damp book"):
    table.gm.post("hand-lore-over", lore, who=[person.character.id], name=name)
    return person.character.lore.get(lore=lore)


def journal_file(person):
    """With its times taken out."""
    response = person.get("export-journal")
    response.content = re.sub(rb'"[\d-]{10} [\d:]{8}"', b"", response.content)
    return response
