"""An Operative as an actor of Foundry VTT's `deltagreen` system."""

from typing import Any

from games.percentile.files.foundry.actor import BIOGRAPHY, SAN_NOT_SET, read_actor
from games.percentile.files.foundry.extras import FLAG, extras_for
from games.percentile.files.foundry.lore import as_item
from games.percentile.files.foundry.rich_text import as_markup
from games.percentile.files.schema import OperativeFile
from rules.errors import Refused
from rules.language import _
from rules.percentile import stats
from rules.percentile.conditions import EXHAUSTED
from rules.percentile.skills import SKILLS, family_key, has_box, split_name
from rules.text import name_key
from sheets.files.parts import ListedFile, SkillFile, WeaponFile
from sheets.files.values import Record

Json = dict[str, Any]
# The system's own spelling of one key lacks a letter.
_SKILL_IDS = {key: key.replace(" ", "_") for key, skill in SKILLS.items() if not skill.typed} | {
    "heavy machinery": "heavy_machiner"
}


def as_actor(file: OperativeFile) -> Json:
    kind = _kind(file)
    actor = {
        "name": file.name,
        "type": kind,
        "system": _shared(file) | _BODIES[kind](file),
        "items": _items(file),
        "effects": [],
    }
    try:
        plain = read_actor(Record(actor)).character
    except Refused:  # past the reader's limits, though Foundry has none
        return actor
    assert isinstance(plain, OperativeFile)
    return actor | {"flags": {FLAG: {"extras": extras_for(file, plain)}}}


def _kind(file: OperativeFile) -> str:
    if not file.npc:
        return "agent"
    return "unnatural" if file.creature or (file.san is None and file.san_loss) else "npc"


def _shared(file: OperativeFile) -> Json:
    given = {name_key(skill.name): skill for skill in file.skills}
    typed_ids = {key: f"tskill_{n:02}" for n, key in enumerate(_typed_keys(given), 1)}
    ids = _SKILL_IDS | typed_ids | {name_key(stat): stat.lower() for stat in stats.STATS}
    return {
        "health": {"min": 0, "value": file.hp or 0, "max": file.max_hp or 0},
        "wp": {"min": 0, "value": file.wp or 0, "max": file.max_wp or 0},
        "statistics": {
            stat.lower(): {
                "value": file.stats.get(stat, 0),
                "distinguishing_feature": file.features.get(stat, ""),
            }
            for stat in stats.STATS
        },
        "skills": {skill_id: _skill(key, given.get(key)) for key, skill_id in _SKILL_IDS.items()},
        "typedSkills": {skill_id: _typed_skill(given[key]) for key, skill_id in typed_ids.items()},
        "specialTraining": [
            {"id": f"training{n:08}", "name": each.name, "attribute": ids.get(name_key(each.uses), "int")}
            for n, each in enumerate(file.training, 1)
        ],
    }


def _typed_keys(given: dict[str, SkillFile]) -> list[str]:
    return [key for key in given if key not in _SKILL_IDS]


def _skill(key: str, skill: SkillFile | None) -> Json:
    values: Json = {"label": SKILLS[key].name, "proficiency": skill.rating if skill else 0}
    if has_box(key):
        values["failure"] = bool(skill and skill.marked)
    return values


def _typed_skill(skill: SkillFile) -> Json:
    group, label = "Other", skill.name
    family = SKILLS.get(family_key(name_key(skill.name)))
    if family and family.typed:
        group, label = family.name.replace(" ", ""), split_name(skill.name)[1]
    return {"group": group, "label": label, "proficiency": skill.rating, "failure": skill.marked}


def _sanity(file: OperativeFile) -> Json:
    if file.san is None:
        return {"value": SAN_NOT_SET, "currentBreakingPoint": SAN_NOT_SET + 1}
    return {"value": file.san, "currentBreakingPoint": file.breaking_point}


def _agent(file: OperativeFile) -> Json:
    adaptations = {
        source: {f"incident{box}": box <= getattr(file, source) for box in (1, 2, 3)}
        for source in ("violence", "helplessness")
    }
    return {
        "sanity": _sanity(file) | {"adaptations": adaptations},
        "biography": {field: getattr(file, field) for field in BIOGRAPHY},
        "physical": {
            "description": as_markup(file.description),
            "wounds": file.wounds,
            "firstAidAttempted": file.first_aid_tried,
            "exhausted": file.exhausted,
            "exhaustedPenalty": EXHAUSTED.amount,
        },
    }


def _described(file: OperativeFile) -> Json:
    return {"shortDescription": file.description, "notes": as_markup(file.notes)}


def _npc(file: OperativeFile) -> Json:
    return _described(file) | {"sanity": _sanity(file), "biography": {"profession": file.profession}}


def _creature(file: OperativeFile) -> Json:
    success, _slash, failure = file.san_loss.partition("/")
    return _described(file) | {"sanity": {"successLoss": success, "failedLoss": failure, "notes": ""}}


_BODIES = {"agent": _agent, "npc": _npc, "unnatural": _creature}


def _items(file: OperativeFile) -> list[Json]:
    items = [_item("weapon", row, **_weapon(file, row)) for row in file.weapons]
    items += [_item("armor", row, protection=row.rating, equipped=row.worn, expense="") for row in file.armor]
    items += [_item("gear", row, equipped=True, expense="") for row in file.gear]
    items += [_item("bond", row, score=row.score) for row in file.bonds]
    items += [_item("motivation", row, crossedOut=row.crossed_out) for row in file.motivations]
    items += [
        _item("motivation", row, disorder=row.name, disorderCured=row.cured)
        | {"name": f"Disorder: {row.name}"}
        for row in file.disorders
    ]
    items += [_gear_holding("power", row.name, row.notes) for row in file.powers]
    items += [as_item(row) for row in file.lore if not row.gone]
    if file.notes and not file.npc:
        items.append(_gear_holding("notes", _("Notes"), file.notes))
    return items


def _item(kind: str, row: ListedFile, **body: Any) -> Json:
    return {"name": row.name, "type": kind, "system": {"description": as_markup(row.notes), **body}}


def _gear_holding(what: str, name: str, text: str) -> Json:
    body = {"description": as_markup(text), "equipped": True, "expense": ""}
    return {"name": name, "type": "gear", "system": body, "flags": {FLAG: {"holds": what}}}


def _weapon(file: OperativeFile, weapon: WeaponFile) -> Json:
    skill_id = _SKILL_IDS.get(name_key(weapon.uses)) if weapon.chance is None else None
    return {
        "skill": skill_id or "custom",
        "customSkillTarget": _chance(file, weapon),
        "skillModifier": weapon.attack_bonus,
        "damage": weapon.damage,
        "lethality": weapon.lethality,
        "isLethal": bool(weapon.lethality) and not weapon.lethality_only_on_burst,
        "armorPiercing": weapon.armor_piercing,
        "range": weapon.range,
        "killRadius": weapon.kill_radius or "N/A",
        "ammo": "" if weapon.ammo is None else str(weapon.ammo),
        "expense": "",
        "equipped": True,
    }


def _chance(file: OperativeFile, weapon: WeaponFile) -> int:
    if weapon.chance is not None:
        return weapon.chance
    if weapon.uses in file.stats:
        return stats.test_base(file.stats[weapon.uses])
    return next((skill.rating for skill in file.skills if skill.name == weapon.uses), 0)
