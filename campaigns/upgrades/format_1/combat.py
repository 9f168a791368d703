"""Format 1's entries and rows: what concerns combat."""

import re

from campaigns.upgrades.format_1.old import Kinds, New, Old, Rows, Sentences
from campaigns.upgrades.format_1.skills import with_throws

_HARM = ("weapon", "damage", "bonus", "lethality", "piercing", "area")
_HOW = r"Lethality (?P<lethality>\d+)%|(?P<damage>.*?)(?: (?P<bonus>[+−]\d+) STR)?"
_HEALED = r"(?P<gained>[+−]\d+) HP(?: \(rolled (?P<face>\d+)\))?"
_UNTRAINED = "untrained in "


def _number(text: str | None) -> int:
    return int((text or "0").replace("−", "-"))


def _attack(old: Old) -> New:
    notes = old.data["notes"]
    lacking = [note.removeprefix(_UNTRAINED) for note in notes if note.startswith(_UNTRAINED)]
    return "attack", {
        "reason": "",
        "throws": with_throws(old)["throws"],
        "harm": {name: old.data[name] for name in _HARM},
        "burst": "burst" in notes,
        "again": "re-roll" in notes,
        "lacks_training": "".join(lacking),
        "damage_rolled": old.data.get("damage_rolled", False),
    }


def _damage(old: Old) -> New:
    data, how = old.data, re.fullmatch(_HOW, old.data["how"], re.DOTALL)
    assert how, "The pattern fits any text."
    harm = {
        "weapon": data["name"],
        "damage": how["damage"] or "",
        "bonus": _number(how["bonus"]),
        "lethality": _number(how["lethality"]),
        "piercing": data["piercing"],
        "area": data["area"],
    }
    return "damage", {"harm": harm, "critical": data["critical"], "hit": data["hit"]}


def _healing(old: Old) -> New:
    how, *effect = old.data["notes"]
    patient = None if how == "a day’s rest" else how.removeprefix("on ")
    healed = re.fullmatch(_HEALED, "".join(effect))
    return "healing", {
        "throws": with_throws(old)["throws"],
        "patient": "" if patient == "somebody" else patient,
        "faces": [int(healed["face"])] if healed and healed["face"] else [],
        "gained": _number(healed["gained"]) if healed else 0,
    }


def _will(old: Old) -> New:
    total = old.data["total"]
    return "will", {"exhausted": old.data["what"] == "Exhausted", "die": abs(total), "gained": total}


KINDS: Kinds = {
    "attack": _attack,
    "damage": _damage,
    "put-aside": lambda old: ("put-aside", {}),
    "wound": lambda old: ("wound", old.data | {"unconscious": old.data["hp"] in (1, 2)}),
    "healing": _healing,
    "will": _will,
}
SENTENCES: Sentences = {}
ROWS: Rows = {}
