"""Format 1's entries and rows: what concerns the percentile game's skills, sheets and new Operatives."""

import re

from campaigns.upgrades.format_1.old import Kinds, New, Old, Rows, Sentences, Values

_OUTCOMES = {"Critical success": "critical", "Success": "success", "Failure": "failure", "Fumble": "fumble"}
_REASONS = {"Low WP": "low-wp", "Exhausted": "exhausted", "untrained": "untrained", "weapon": "weapon"}
_NOTE = r"Near enough to (?P<near>.*)|Without training in (?P<training>.*?)(?:: (?P<drawback>.*))?"


def _key(name: str) -> str:
    """Where only a name was stored. A key that fits no skill leaves the name untranslated, and no more."""
    return "LUCK" if name == "Luck" else name.casefold()


def _modifiers(pairs: list[list[object]]) -> list[Values]:
    return [{"amount": amount, "reason": _REASONS.get(str(reason))} for amount, reason in pairs]


def _note(words: str) -> Values | None:
    found = re.fullmatch(_NOTE, words, re.DOTALL)
    if not found:
        return None
    if found["near"]:
        return {"why": "near-type", "key": _key(found["near"]), "name": found["near"], "drawback": ""}
    name, drawback = found["training"], found["drawback"] or ""
    return {"why": "untrained", "key": f"TRAINING:{_key(name)}", "name": name, "drawback": drawback}


def throw(old: Values) -> Values:
    return old | {
        "modifiers": _modifiers(old["modifiers"]),
        "outcome": _OUTCOMES[old["outcome"]],
        "note": _note(old.get("note", "")),
    }


def with_throws(old: Old) -> Values:
    return old.data | {"throws": [throw(each) for each in old.data["throws"]]}


def _roll(old: Old) -> New:
    data = with_throws(old)
    data.pop("note", None)  # the earliest rolls have an empty one
    first = data["throws"][0]
    key = first["key"] if first["name"] == data["name"] else _key(data["name"])
    kept = {name: data[name] for name in ("name", "throws", "again", "reason") if name in data}
    return "roll", kept | {"key": key}


def _opposed(old: Old) -> New:
    return "opposed", {"throws": with_throws(old)["throws"], "winner": old.data["winner"]}


def _try(old: Values) -> Values:
    tried = {name: old[name] for name in ("character", "has", "managed", "marked")}
    if found := re.fullmatch(rf"(.*?)\. ({_NOTE})", old.get("note", ""), re.DOTALL):
        tried |= {"used_key": _key(found[1]), "used_name": found[1], "note": _note(found[2])}
    return tried


def _task(old: Old) -> New:
    return "task", old.data | {"key": _key(old.data["name"]), "tries": list(map(_try, old.data["tries"]))}


def _gains(old: Old, overdue: int = 0) -> Values:
    """The first `overdue` of them were still awaited from the game session before."""
    number = old.data["number"]
    gains = [
        gain | {"key": _key(gain["skill"]), "session": number - 1 if place < overdue else number}
        for place, gain in enumerate(old.data["gains"])
    ]
    return old.data | {"gains": gains}


def _improvement(old: Old) -> New:
    settled = [each for each in old.changes if each["model"] == "rolls.awaiteddie" and each["after"] is None]
    return "improvement", _gains(old, overdue=len(settled))


def _call(old: Old) -> New:
    name, modifier = old.data["title"], 0
    if found := re.fullmatch(r"(.+) ([+−]\d\d?)", name, re.DOTALL):
        name, modifier = found[1], int(found[2].replace("−", "-"))
    return "task-call", {"key": _key(name), "name": name, "modifier": modifier, "reason": old.data["reason"]}


def _listing(kind: str, found: re.Match[str]) -> New:
    return kind, {"key": _key(found[1]), "name": found[1]}


KINDS: Kinds = {
    "roll": _roll,
    "opposed": _opposed,
    "task": _task,
    "call:d100": _call,
    "mark": lambda old: ("mark", old.data | {"key": _key(old.data["skill"])}),
    "improvement": _improvement,
    "late-improvement": lambda old: ("late-improvement", _gains(old)),
}
SENTENCES: Sentences = {
    r"(.*) added to the skill list": lambda found: _listing("skill-listed", found),
    r"(.*) changed on the skill list": lambda found: _listing("listing-changed", found),
    r"Stats rolled for a new Operative: ([\d, ]+)": lambda found: (
        "stats-rolled",
        {"numbers": [int(number) for number in found[1].split(",")]},
    ),
}


def _hindrance(words: str) -> Values:
    if found := re.match(r"(.*?) is at 0, so ", words):
        return {"why": "at-zero", "key": _key(found[1]), "name": found[1]}
    if found := re.match(r"Without training in (.*?), ", words):
        return {"why": "untrained", "key": f"TRAINING:{_key(found[1])}", "name": found[1]}
    found = re.fullmatch(r".* does not have (.*)\.", words)
    return {"why": "missing", "key": "", "name": found[1] if found else "that skill"}


def _ask(ask: Values) -> Values:
    if ask["kind"] != "d100":
        return ask
    if ask["hindrance"]:
        hindrance = _hindrance(ask["hindrance"])
        return ask | {"hindrance": hindrance["why"], "terms": hindrance}
    old = ask["terms"]
    return ask | {"terms": old | {"modifiers": _modifiers(old["modifiers"]), "note": _note(old["note"])}}


ROWS: Rows = {"ask": _ask}
