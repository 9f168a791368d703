"""The items of a Foundry VTT actor."""

from collections.abc import Callable
from typing import Any

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.foundry.lore import read_lore
from games.percentile.files.foundry.rich_text import visible_text
from games.percentile.files.foundry.skills import entries
from games.percentile.files.lore_schema import Kind
from rules.language import _
from rules.text import squash, tidy
from sheets.files.parts import ArmorFile, BondFile, DisorderFile, GearFile, MotivationFile, PowerFile
from sheets.files.remarks import Margin
from sheets.files.values import Record, as_flag, as_text, describe, is_blank

_STR_SKILLS = ("Unarmed Combat", "Melee Weapons")


def read_item(draft: OperativeDraft, value: Any, skill_ids: dict[str, str]) -> None:
    item = Record(value)
    if "type" not in item:
        draft.keep_rest("", Record({_("Item of no type"): value}))
        return
    name, kind = tidy(as_text(item.take("name"))), squash(as_text(item.take("type")))
    body = item.part("system", "data")
    body.ignore("name", "schemaVersion")
    if kind in ("tome", "ritual"):
        _lore(draft, "tome" if kind == "tome" else "ritual", name, body, item.take("effects"))
        return
    notes = visible_text(draft, body.take("description"))
    handler_notes = visible_text(draft, body.take("handlerNotes"))
    draft.hide(_("The GM’s text for %(name)s") % {"name": name}, handler_notes)
    read_effects(draft, item.take("effects"), name)
    # Foundry has no item for a power or for an agent's notes, so our export labels gear as those.
    kind = as_text(item.part("flags").part("fieldsheet").take("holds")) or kind
    if kind == "weapon":
        _weapon(draft, name, notes, body, skill_ids)
    elif kind in _READERS:
        _READERS[kind](draft, name, notes, body)
    else:
        draft.keep(_("Item (%(kind)s)") % {"kind": kind}, _lines(name, notes))
    draft.keep_rest(f"{name},", body)


def read_effects(margin: Margin, effects: Any, item_name: str = "") -> None:
    for _id, value in entries(effects):
        effect = Record(value)
        changes = effect.part("system").take("changes") or effect.take("changes")
        summary = describe([item_name, effect.take("name", "label"), changes])
        margin.hide(_("An active effect"), summary, _("%(what)s is not applied: kept in the GM’s notes."))


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _with_expense(notes: str, body: Record) -> str:
    expense = body.take("expense")
    return _lines(
        notes, "" if is_blank(expense) else _("Expense: %(expense)s") % {"expense": as_text(expense)}
    )


def _carried(notes: str, body: Record) -> str:
    stowed = "equipped" in body and not as_flag(body.take("equipped"))
    return _lines(_with_expense(notes, body), _("Not carried") if stowed else "")


def _bond(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    notes = _lines(as_text(body.take("relationship")), notes)
    if as_flag(body.take("hasBeenDamagedSinceLastHomeScene")):
        notes = _lines(notes, _("Damaged since the last home scene"))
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
        draft.remark(_("An empty motivation was left out."))
    if not is_blank(disorder):
        draft.add(DisorderFile, disorder, cured=cured)


def _weapon(draft: OperativeDraft, name: str, notes: str, body: Record, skill_ids: dict[str, str]) -> None:
    skill, target = as_text(body.take("skill")), body.take("customSkillTarget")
    own_chance = squash(skill) == "custom"
    uses = "" if own_chance else skill_ids.get(skill) or draft.uses(name, skill)
    if squash(name) == "unarmedattack" and uses == "Melee Weapons":
        uses = "Unarmed Combat"
        draft.remark(_("%(name)s pointed at Melee Weapons and now rolls Unarmed Combat."), name=name)
    draft.weapon(
        name,
        body.take("damage"),
        always_lethal=as_flag(body.take("isLethal")),
        uses=uses,
        chance=target if own_chance else None,
        attack_bonus=body.take("skillModifier"),
        # A creature's damage already counts its strength.
        str_bonus=uses in _STR_SKILLS and not draft.fields.get("creature"),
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


def _power(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    body.ignore("equipped", "expense")
    draft.add(PowerFile, name, notes=notes)


def _notes(draft: OperativeDraft, name: str, notes: str, body: Record) -> None:
    body.ignore("equipped", "expense")
    draft.note("", notes)


def _lore(draft: OperativeDraft, kind: Kind, name: str, body: Record, effects: Any) -> None:
    """Even its name may be a secret, so it is read apart, where it leaves no remarks."""
    apart = Margin()
    read_effects(apart, effects)
    draft.lore(read_lore(kind, name, body, apart))
    draft.hide(_("A long text on a tome or ritual"), apart.notes["gm_notes"])


_READERS: dict[str, Callable[[OperativeDraft, str, str, Record], None]] = {
    "bond": _bond,
    "motivation": _motivation,
    "armor": _armor,
    "gear": _gear,
    "power": _power,
    "notes": _notes,
}
