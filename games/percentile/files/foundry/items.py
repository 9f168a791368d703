"""The items of a Foundry VTT actor."""

from collections.abc import Callable
from typing import Any

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.foundry.rich_text import visible_text
from rules.text import squash, tidy
from sheets.files.parts import ArmorFile, BondFile, DisorderFile, GearFile, MotivationFile
from sheets.files.values import Record, as_flag, as_text, describe, is_blank

_STR_SKILLS = ("Unarmed Combat", "Melee Weapons")


def read_item(draft: OperativeDraft, value: Any, skill_ids: dict[str, str]) -> None:
    item = Record(value)
    if "type" not in item:
        draft.keep_rest("Item", Record({"of no type": value}))
        return
    name, kind = tidy(as_text(item.take("name"))), squash(as_text(item.take("type")))
    body = item.part("system", "data")
    body.ignore("name", "schemaVersion")
    notes = visible_text(draft, name, body.take("description"))
    handler_notes = visible_text(draft, name, body.take("handlerNotes"))
    draft.keep(f"The GM’s text for {name}", handler_notes, "is for the GM only", secret=True)
    if kind == "weapon":
        _weapon(draft, name, notes, body, skill_ids)
    elif kind in _READERS:
        _READERS[kind](draft, name, notes, body)
    else:
        draft.keep(f"Item ({kind})", _lines(name, notes))
    draft.keep_rest(f"{name},", body)


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _with_expense(notes: str, body: Record) -> str:
    expense = body.take("expense")
    return _lines(notes, "" if is_blank(expense) else f"Expense: {as_text(expense)}")


def _carried(notes: str, body: Record) -> str:
    stowed = "equipped" in body and not as_flag(body.take("equipped"))
    return _lines(_with_expense(notes, body), "Not carried" if stowed else "")


def _bond(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    damaged = "Damaged since the last home scene" * as_flag(body.take("hasBeenDamagedSinceLastHomeScene"))
    notes = _lines(as_text(body.take("relationship")), notes, damaged)
    draft.add(BondFile, name, score=body.take("score", "value"), notes=notes)


def _motivation(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    disorder, cured = as_text(body.take("disorder")), body.take("disorderCured")
    crossed_out = body.take("crossedOut")
    if name.casefold().startswith("disorder:"):
        named = name.partition(":")[2].strip()
        draft.add(DisorderFile, named or disorder, cured=cured, notes=notes)
        disorder = disorder if named and squash(disorder) != squash(named) else ""
    elif name or notes:
        draft.add(MotivationFile, name, crossed_out=crossed_out, notes=notes)
    elif not disorder:
        draft.remarks.append("An empty motivation was left out.")
    if not is_blank(disorder):
        draft.add(DisorderFile, disorder, cured=cured)


def _weapon(draft: OperativeDraft, name: str, notes: str, body: Record, skill_ids: dict[str, str]) -> None:
    skill, target = as_text(body.take("skill")), body.take("customSkillTarget")
    own_chance = squash(skill) == "custom"
    uses = "" if own_chance else skill_ids.get(skill) or draft.uses(name, skill)
    if squash(name) == "unarmedattack" and uses == "Melee Weapons":
        uses = "Unarmed Combat"
        draft.remarks.append(f"{name} pointed at Melee Weapons and now rolls Unarmed Combat.")
    draft.weapon(
        name,
        body.take("damage"),
        always_lethal=as_flag(body.take("isLethal")),
        uses=uses,
        chance=target if own_chance else None,
        attack_bonus=body.take("skillModifier"),
        # A creature's damage already counts its strength.
        str_bonus=uses in _STR_SKILLS and draft.fields.get("san", 0) is not None,
        lethality=body.take("lethality"),
        armor_piercing=body.take("armorPiercing"),
        range=body.take("range"),
        kill_radius=body.take("killRadius"),
        ammo=body.take("ammo"),
        notes=_carried(notes, body),
    )


def _armor(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    notes = _with_expense(notes, body)
    draft.add(ArmorFile, name, rating=body.take("protection"), worn=body.take("equipped"), notes=notes)


def _gear(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    draft.add(GearFile, name, notes=_carried(notes, body))


def _lore(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    """A tome or a ritual, whose costs and effects are the GM's secret until they are revealed."""
    secret = not as_flag(body.take("revealed"))
    draft.add(GearFile, name, notes=notes)
    draft.remarks.append(f"The tome or ritual “{name}” is listed as gear.")
    details = {field: body.take(field) for field, _ in body.rest()}
    draft.keep(f"The effect of {name}", visible_text(draft, name, describe(details)), secret=secret)


_READERS: dict[str, Callable[[OperativeDraft, str, str, Record], None]] = {
    "bond": _bond,
    "motivation": _motivation,
    "armor": _armor,
    "gear": _gear,
    "tome": _lore,
    "ritual": _lore,
}
