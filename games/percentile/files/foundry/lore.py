"""Foundry's tomes and rituals, read and written. Reading leaves no remark that depends on a secret."""

import re
from collections.abc import Callable
from typing import Any

from games.percentile.files.foundry.rich_text import as_markup, visible_text
from games.percentile.files.lore_schema import Kind, LoreFile, SecretsFile
from rules.dice import Expression
from rules.errors import Refused
from rules.language import _
from rules.percentile.lore import san_cost
from sheets.files.parts import DETAIL_LENGTH, TEXT_LENGTH
from sheets.files.remarks import Margin
from sheets.files.values import Record, as_flag, as_text, describe, shorten

_OCCULT = "Occult"
_COST = re.compile(r"(.+?) ?(?:permanent )?(WP|HP|POW|SAN)\.?", re.IGNORECASE)


def read_lore(kind: Kind, name: str, body: Record, apart: Margin) -> LoreFile:
    """`apart` gathers what has no field. That joins the GM's own notes on it, or stays if it is too long."""
    revealed = as_flag(body.take("revealed"))
    unknown = _("An unknown tome") if kind == "tome" else _("An unknown ritual")
    name = apart.text(_("Name"), name, DETAIL_LENGTH) or unknown
    description = apart.text(_("Text"), visible_text(apart, body.take("description")), TEXT_LENGTH)
    own_notes = [visible_text(apart, body.take("handlerNotes")), "" if revealed else description]
    terms = _terms(kind, body, apart)
    for field, value in body.rest():
        apart.note(field, visible_text(apart, describe(value)))
    notes = "\n\n".join(filter(None, [*own_notes, *apart.notes.values()]))
    apart.notes = {"notes": "", "gm_notes": notes if len(notes) > TEXT_LENGTH else ""}
    secrets = SecretsFile(name=name, notes=shorten(notes, TEXT_LENGTH), **terms)
    if not revealed:
        return LoreFile(kind=kind, name=unknown, secrets=secrets)
    is_blank = secrets == SecretsFile(name=name)
    return LoreFile(kind=kind, name=name, notes=description, secrets=None if is_blank else secrets)


def _terms(kind: str, body: Record, apart: Margin) -> dict[str, Any]:
    written = {
        "language": body.take("language"),
        "study_time": body.take("studyTime"),
        "unnatural": body.take("unnaturalSkillIncrease"),
    }
    terms = apart.fit(SecretsFile, "", written)
    if occult := apart.number(_OCCULT, body.take("occultSkillIncrease"), highest=99):
        terms["skills"] = {_OCCULT: occult}
    if kind == "tome":
        return terms | {"san_loss": _san_loss(body.part("sanity"), apart)}
    terms["san_loss"] = _san_loss(body.part("learnedSanity"), apart)
    terms["use_san"] = _san_loss(body.part("sanity"), apart)
    words = []
    for piece in filter(None, re.split(r"(?<=[,;\n])\s*", as_text(body.take("activationCosts")))):
        found = _COST.fullmatch(piece.strip(",; \n")[:DETAIL_LENGTH])
        field = f"use_{found[2].lower()}" if found else ""
        if found and not terms.get(field) and (cost := _understood(Expression.parse, found[1])):
            terms[field] = cost
        else:
            words.append(piece.strip())
    return terms | {"use_words": apart.text(_("Cost"), " ".join(words), TEXT_LENGTH)}


def _understood(parse: Callable[[str], object], text: str) -> str:
    try:
        return str(parse(text))
    except Refused:
        return ""


def _san_loss(sanity: Record, apart: Margin) -> str:
    """A loss that is the same either way needs no test."""
    success, failure = (as_text(sanity.take(side)) or "0" for side in ("successLoss", "failedLoss"))
    written = failure if success == failure else f"{success}/{failure}"
    loss = _understood(san_cost, written)
    apart.note(_("SAN loss"), "" if loss else written)
    apart.note(_("SAN loss"), visible_text(apart, sanity.take("notes")))
    return "" if loss == "0" else loss


def as_item(held: LoreFile) -> dict[str, Any]:
    """Under the name given out. Where the file has no secrets, it has no numbers."""
    secrets = held.secrets or SecretsFile(name=held.name)
    body: dict[str, Any] = {
        "description": as_markup(held.notes),
        "revealed": True,
        "handlerNotes": as_markup(secrets.notes),
        "studyTime": secrets.study_time,
        "unnaturalSkillIncrease": secrets.unnatural,
    }
    if held.kind == "tome":
        body["language"] = secrets.language
        body["occultSkillIncrease"] = secrets.skills.get(_OCCULT, 0)
        body["sanity"] = _as_sanity(secrets.san_loss)
    else:
        costs = {"WP": secrets.use_wp, "HP": secrets.use_hp, "POW": secrets.use_pow}
        listed = [f"{cost} {name}" for name, cost in costs.items() if cost]
        body["activationCosts"] = ", ".join(filter(None, [*listed, secrets.use_words]))
        body["learnedSanity"] = _as_sanity(secrets.san_loss)
        body["sanity"] = _as_sanity(secrets.use_san)
    return {"name": held.name, "type": held.kind, "system": body}


def _as_sanity(loss: str) -> dict[str, str]:
    success, _slash, failure = (loss or "0").partition("/")
    return {"successLoss": success, "failedLoss": failure or success, "notes": ""}
