"""Format 1's entries and rows: what concerns the pool game.

It kept only the dice and their table, so what they came to is worked out here, by the rules of that time.
"""

import re
from collections import Counter

from campaigns.upgrades.format_1.old import Kinds, New, Old, Rows, Sentences, Values


def _effect(table: Values, critical: bool) -> Values:
    effect = table.get("critical" if critical else "fumble", {})
    return {"critical": critical, "words": effect.get("words", ""), "changes": effect.get("changes", {})}


def _throw(old: Values) -> Values:
    table, dice, spent = old["table"], [], Counter[str]()
    for position, number in enumerate(old["dice"]):
        face = table["faces"][number - 1]
        die = {name: face.get(name, 0) for name in ("success_halves", "critical_halves", "fumble_halves")}
        if position in old["upgraded"] and (upgrade := face.get("upgrade")):
            die["success_halves"] = upgrade["success_halves"]
            spent[upgrade["resource"]] += upgrade["cost"]
        dice.append({"number": number, **die})
    successes, criticals, fumbles = (
        sum(die[f"{kind}_halves"] for die in dice) // 2 for kind in ("success", "critical", "fumble")
    )
    beaten, taken, effects = successes >= old["needs"], old["taken"], None
    if taken is not None:
        places = [place for place in range(criticals + fumbles) if place in taken or not beaten]
        effects = [_effect(table, critical=place < criticals) for place in places]
    unbeaten = "upgrade-offered" if taken is None and old["upgradable"] else "failed"
    helps = [remark.removeprefix("help +") for remark in old["remarks"] if remark.startswith("help +")]
    return {
        "character": old["character"],
        "who": old["who"],
        "needs": old["needs"],
        "without_competence": "without Competence Dice" in old["remarks"],
        "help_dice": sum(map(int, helps)),
        "helper": "",
        "dice": dice,
        "successes": successes,
        "criticals": criticals,
        "fumbles": fumbles,
        "outcome": "beaten" if beaten else unbeaten,
        "spent": dict(spent),
        "effects": effects,
    }


def _challenge(old: Old) -> New:
    return "challenge", {
        "skill": old.data["name"],
        "throws": [_throw(throw) for throw in old.data["throws"]],
        "again": old.data["again"],
        "reason": old.data.get("reason", ""),
    }


def _secret_effects(old: Old) -> New:
    """The table is in the row that waited. An undo's copy lacks it, and keeps the sentence as the words."""
    waited = [each["before"] for each in old.changes if each["model"] == "rolls.waitingchallenge"]
    effects = []
    for sentence in old.data["effects"]:
        if found := re.fullmatch(r"(?:(\d{1,2}) × )?(Critical|Fumble): (.*)", sentence, re.DOTALL):
            count, kind, said = found.groups("1")
            table = waited[0]["throw"]["table"] if waited else {kind.lower(): {"words": said}}
            effects += [_effect(table, critical=kind == "Critical") for _each in range(int(count))]
    return "secret-effects", {"skill": old.data["name"], "effects": effects}


def _proposal(old: Old) -> New:
    return "proposal", {"skill": old.data["what"].removeprefix("Proposed ")}


def _proposal_dropped(old: Old) -> New:
    how, _colon, skill = old.data["what"].partition(": ")
    return "proposal-dropped", {"skill": skill, "declined": how == "Proposal declined"}


def _revision(what: str) -> Values:
    if found := re.fullmatch(r"(.*): (\d+) Allround \+ (\d+) Competence Dice, competent in (\d+)", what):
        name, *numbers = found.groups()
        fields = ("allround_dice", "competence_dice", "competences")
        return {
            "part": "settings",
            "name": name,
            "numbers": dict(zip(fields, map(int, numbers), strict=True)),
        }
    if what == "The simple table changed":
        return {"part": "simple-table"}
    action, _colon, name = what.partition(": ")
    part, _space, verb = action.lower().partition(" ")
    if verb == "imported":
        return {"part": "file", "name": name}
    if verb == "renamed":
        was, _arrow, name = name.partition(" → ")
        return {"part": part, "was": was, "name": name}
    return {"part": part, "was": "" if verb == "added" else name, "name": "" if verb == "removed" else name}


def _call(old: Old) -> New:
    found = re.fullmatch(r"(.*), needs (\d+)(?:, help \+(\d+))?", old.data["title"], re.DOTALL)
    if not found:
        raise ValueError("The title of a call for a challenge names no Successes.")
    skill, needs, help_dice = found.groups("0")
    terms = {"skill": skill, "needs": int(needs), "help_dice": int(help_dice)}
    return "challenge-call", {**terms, "reason": old.data.get("reason", "")}


def _ask(row: Values) -> Values:
    return row | {"hindrance": "skill-removed"} if row["kind"] == "challenge" and row["hindrance"] else row


def _waiting_challenge(row: Values) -> Values:
    old = row["throw"]
    kept = {name: old[name] for name in ("table", "resources", "needs", "dice", "upgraded")}
    return row | {"throw": {"skill": old["key"], **kept}}


KINDS: Kinds = {
    "challenge": _challenge,
    "call:challenge": _call,
    "secret-effects": _secret_effects,
    "proposal": _proposal,
    "proposal-dropped": _proposal_dropped,
    "refill": lambda old: ("refill", {"number": old.data["number"]}),
    "universe": lambda old: ("universe", _revision(old.data["what"])),
}
SENTENCES: Sentences = {}
ROWS: Rows = {"ask": _ask, "waitingchallenge": _waiting_challenge}
