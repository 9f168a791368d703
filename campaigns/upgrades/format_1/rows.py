"""Format 1 stored English sentences and labels, under the names of Django's models."""

import re

from campaigns.upgrades.format_1 import combat, pool, sanity, seats, shared, skills
from campaigns.upgrades.format_1.old import New, Old, Values

_AREAS = (shared, seats, skills, sanity, combat, pool)
_KINDS = {kind: convert for area in _AREAS for kind, convert in area.KINDS.items()}
_SENTENCES = [
    (re.compile(pattern, re.DOTALL), convert)
    for area in _AREAS
    for pattern, convert in area.SENTENCES.items()
]
_SENTENCE_KINDS = ("edit", "notice", "lasting-notice", "joined")
_LONGEST_SENTENCE = 1000
_CHALLENGE_TITLE = re.compile(r", needs \d+(, help \+\d+)?$")
_BOOKKEEPING = {
    "follows": "",
    "began": "",
    "gm_undoes": False,
    "own_dice": False,
    "secret": False,
    "revealed": False,
}
# Campaign files do not carry these, so the step gives them only to an entry that has their columns.
_OF_THIS_SITE = {"then_go": "", "imported": False}
# The rows whose name, if they have one, was in their label, and what stood around it.
_LISTED = r"\w+: (.*)"
_LABELS = {
    "competence": r"Competence: (.*)",
    "training": r"Special training: (.*)",
    "rating": r"(.*)",
    "resource": r"(.*)",
    "stat": r"(\w+).*",
    **dict.fromkeys(["bond", "motivation", "disorder", "weapon", "armor", "gear"], _LISTED),
}
# An ask's call now says what kind it is, and notes are merged by their text, whichever tab wrote them.
_DROPPED = {("ask", "kind"), ("note", "tab"), ("notecopy", "tab")}
# The tables whose rows this step may change.
CHANGED = {"entry"} | {name for area in _AREAS for name in area.ROWS}


def upgrade(label: str, values: Values) -> tuple[str, Values]:
    name = label.partition(".")[2]
    return name, _entry(values) if name == "entry" else _row(name, values)


def _row(name: str, values: Values) -> Values:
    for area in _AREAS:
        if name in area.ROWS:
            values = area.ROWS[name](values)
    return {field: value for field, value in values.items() if (name, field) not in _DROPPED}


def _entry(entry: Values) -> Values:
    kind, data = _fact(entry["kind"], entry["data"], entry["names"], entry["changes"])
    kept = _BOOKKEEPING | {name: default for name, default in _OF_THIS_SITE.items() if name in entry}
    bookkeeping = {name: entry["data"].get(name, default) for name, default in kept.items()}
    return entry | bookkeeping | {"kind": kind, "data": data, "changes": list(map(_change, entry["changes"]))}


def _fact(kind: str, data: Values, names: dict[str, str], changes: list[Values]) -> New:
    payload = {name: value for name, value in data.items() if name not in _BOOKKEEPING | _OF_THIS_SITE}
    if kind in ("undo", "reveal"):
        return kind, {"of": _quoted(data["of"], names)}
    if kind in _SENTENCE_KINDS and "what" in payload:
        return _sentence(kind, payload["what"], names)
    if kind == "call":
        return _call(Old(payload, names, changes))
    return _KINDS[kind](Old(payload, names, changes))


def _sentence(kind: str, what: str, names: dict[str, str]) -> New:
    if len(what) > _LONGEST_SENTENCE:
        raise ValueError("Format 1 wrote no sentence so long.")
    if kind == "edit":
        kind, data = _call(Old({"title": what.removeprefix("Call cancelled: "), "reason": ""}, names, []))
        return "call-cancelled", {"of": {"kind": kind, "data": data}}
    if new := shared.about_a_character(what, names):
        return new
    for pattern, convert in _SENTENCES:
        if found := pattern.fullmatch(what):
            return convert(found)
    raise ValueError(f"Format 1 wrote no such sentence: {what}")


def _call(old: Old) -> New:
    """A copy of a call has none of its asks, and is known by its title alone."""
    if asks := [each["after"] for each in old.changes if each["model"] == "rolls.ask" and each["after"]]:
        asked = asks[0]["kind"]
    elif old.data["title"] == "a SAN test":
        asked = "san"
    else:
        asked = "challenge" if _CHALLENGE_TITLE.search(old.data["title"]) else "d100"
    return _KINDS[f"call:{asked}"](old)


def _quoted(of: Values, names: dict[str, str]) -> Values:
    changes = of.get("changes", [])
    kind, data = _fact(of["kind"], of["data"], names, changes)
    flags = {name: of["data"].get(name, False) for name in ("own_dice", "secret", "revealed")}
    return {"kind": kind, "data": data, "changes": list(map(_change, changes)), **flags}


def _change(old: Values) -> Values:
    row = old["model"].partition(".")[2]
    change = {key: value for key, value in old.items() if key not in ("model", "label")}
    change |= {"row": row, "name": _name_in_label(row, old["field"], old["label"])}
    if row == "disorder":
        named = ("name", "before", "after") if old["field"] == "name" else ("name",)
        change |= {key: sanity.disorder_name(change[key]) for key in named}
    if (row, old["field"]) == ("entry", "data"):
        if old["before"].get("damage_rolled") != old["after"].get("damage_rolled"):
            return change | {side: _fact("attack", old[side], {}, [])[1] for side in ("before", "after")}
        # A reveal, or the undoing of one.
        sides = {side: old[side].get("revealed", False) for side in ("before", "after")}
        return change | sides | {"field": "revealed"}
    if (row, old["field"]) == ("ask", "hindrance"):  # only a Universe's revision changed one
        return change | {side: "skill-removed" for side in ("before", "after") if old[side]}
    if not old["field"]:
        return change | {side: _row(row, old[side]) for side in ("before", "after") if old[side]}
    return change


def _name_in_label(row: str, field: str, label: str) -> str:
    if row not in _LABELS:
        return ""
    if (row, field) == ("resource", "maximum"):
        return label.removeprefix("Most ")
    if _LABELS[row] == _LISTED and field not in ("", "score"):
        label = label.removesuffix(f", {field.replace('_', ' ')}")
    found = re.fullmatch(_LABELS[row], label, re.DOTALL)
    return found[1] if found else ""
