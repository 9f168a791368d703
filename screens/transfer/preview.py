"""What an import would add, and the same characters sealed for the form that confirms it."""

from dataclasses import dataclass

from django.core import signing

from campaigns.viewer import Viewer
from games.percentile.combat.arms import WeaponRow
from rules.errors import Refused
from rules.percentile.skills import SKILLS
from rules.percentile.stats import AVERAGE
from rules.text import name_key
from sheets.building import LISTS, AnyFile
from sheets.files.parts import WeaponFile
from sheets.files.result import ReadCharacter, Reading
from sheets.files.schema import CharactersFile, OperativeFile
from sheets.models import Weapon

MOST_IN_FULL = 30


@dataclass
class Card:
    character: AnyFile
    remarks: list[str]
    facts: list[tuple[str, str]]


def cards(viewer: Viewer, reading: Reading) -> list[Card]:
    """Of a long list only the first are shown in full, but every one has its name and its remarks."""
    return [
        Card(each.character, each.remarks, _facts(viewer, each) if place < MOST_IN_FULL else [])
        for place, each in enumerate(reading.characters)
    ]


def _facts(viewer: Viewer, read: ReadCharacter) -> list[tuple[str, str]]:
    file = read.character
    hidden = "SAN" if viewer.campaign.hide_sanity and not viewer.is_gm else ""
    facts = {"Vitals": [f"{r.name} {r.current} of {r.maximum}" for r in file.resources if r.name != hidden]}
    if isinstance(file, OperativeFile):
        facts = {"Stats": [f"{stat} {value}" for stat, value in file.stats.items()]} | facts
        if file.breaking_point is not None and not hidden:
            facts["Vitals"].append(f"Breaking Point {file.breaking_point}")
        facts["Skills"] = _notable_skills(file)
        for field in (*LISTS, "training"):
            facts[field.capitalize()] = [row.name for row in getattr(file, field)]
        facts["Bonds"] = [f"{bond.name} {bond.score}" for bond in file.bonds]
        facts["Weapons"] = [_with_numbers(weapon) for weapon in file.weapons]
        facts["Armor"] = [f"{armor.name} (rating {armor.rating})" for armor in file.armor]
    else:
        facts["Competent"] = file.competences
    return [(label, ", ".join(values)) for label, values in facts.items() if values]


def _with_numbers(file: WeaponFile) -> str:
    facts = WeaponRow(Weapon(**file.model_dump()), file.uses, 0, AVERAGE).facts
    said = ", ".join([f"{file.chance}%"] * bool(file.chance) + facts)
    return f"{file.name} ({said})" if said else file.name


def _notable_skills(file: OperativeFile) -> list[str]:
    def is_at_base(name: str, rating: int) -> bool:
        return name_key(name) in SKILLS and SKILLS[name_key(name)].base == rating

    return [
        f"{skill.name} {skill.rating}{' (marked)' * skill.marked}"
        for skill in file.skills
        if skill.marked or not is_at_base(skill.name, skill.rating)
    ]


def _salt(viewer: Viewer) -> str:
    return f"import into {viewer.campaign.id}"


def seal(viewer: Viewer, reading: Reading) -> str:
    """Signed, so that what is confirmed is what was shown, and nothing waits on the server meanwhile."""
    file = CharactersFile(characters=[each.character for each in reading.characters])
    return signing.dumps(file.model_dump(), salt=_salt(viewer), compress=True)


def unseal(viewer: Viewer, sealed: str) -> list[AnyFile]:
    try:
        return CharactersFile.model_validate(signing.loads(sealed, salt=_salt(viewer))).characters
    except signing.BadSignature:
        raise Refused("That preview is no longer valid. Choose the file again.") from None
