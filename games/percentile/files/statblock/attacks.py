"""Attacks such as "Carbine 45%, damage 1D12, Armor Piercing 3."."""

import re
from typing import Any

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.written_lists import BRACKETS, SENTENCE_END, split_keeping_ends
from rules.text import plain, tidy
from sheets.files.values import is_blank, shorten

_DICE = r"\d{0,3}D\d{1,3}(?: ?[+−–-] ?\d{1,3}(?:D\d{1,3})?\b(?!%))*"
_DETAILS = {
    "damage": rf"\b(?:damage|dmg):? ({_DICE}|\d{{1,3}}\b)|^[ ,:(]*({_DICE})(?: damage)?|\b({_DICE}) damage",
    "lethality": r"\b(?:or )?lethality(?: rating)?:? (\d{1,3}) ?%?|\b(\d{1,3}) ?% lethality",
    "armor_piercing": r"\b(?:armou?r[ -]piercing|AP):? ?(\d{1,3})\b",
    "kill_radius": r"\bkill radius:? (\d{1,5} ?(?:m|meters|metres)?)\b",
    "range": r"\b(?:base )?range:? (\d{1,5} ?(?:m|km|meters|metres)?)\b",
    "ammo": r"\bammo(?: capacity)?:? (\d{1,3})\b",
}
_HEAD = re.compile(rf"((?:[^()%]|{BRACKETS}){{1,120}}?)[ :–—-]*(?:\b(\d{{1,3}}) ?%|\((\d{{1,3}}) ?%\))")
_DETAIL_WORD = re.compile(r"(?i)^\(|^(?:or|and|see|range)\b|\b(?:damage|lethality|piercing|radius)\b|\dD\d")


def read_attacks(draft: OperativeDraft, text: str) -> None:
    attacks: list[list[str]] = []  # name, chance, details
    unread: list[str] = []
    loose, open_ended = "", False
    unwrapped = re.sub(r"\n(?=[\d(]\d* ?%)", " ", text)
    for piece, end in split_keeping_ends(unwrapped, rf"[,;•]|\n+|{SENTENCE_END}"):
        clause = tidy(piece)
        head = _HEAD.match(clause)
        if head and not _DETAIL_WORD.search(re.sub(rf"(?<=.){BRACKETS}", "", head[1])):
            attacks.append([f"{loose} {head[1]}", head[2] or head[3], clause[head.end() :] + end])
            loose, open_ended = "", True
        elif open_ended or (attacks and not loose and _DETAIL_WORD.match(clause)):
            attacks[-1][2] += piece + end
            open_ended = True
        elif clause or loose:
            loose += piece + end
        if end.startswith((".", "\n\n")) or not end:
            unread.append(loose.strip())
            loose, open_ended = "", False
    for name, chance, details in attacks:
        _add_attack(draft, tidy(name), chance, tidy(details))
    rest = " ".join(sentence for sentence in unread if not is_blank(sentence))
    draft.keep("Attacks", rest, "could not be read as an attack with a chance")


def _add_attack(draft: OperativeDraft, name: str, chance: str, details: str) -> None:
    if name.casefold() == "dodge":  # books list it among the attacks
        draft.keep(draft.skill(name, chance), details.strip(" ,;."))
        return
    values: dict[str, Any] = {}
    rest = details
    for field, pattern in _DETAILS.items():
        if found := re.search(pattern, rest, re.IGNORECASE):
            values[field] = plain(next(filter(None, found.groups())))
            rest = rest.replace(found[0], "", 1)
    # Anything more than the numbers may qualify them, so the whole wording stays with the weapon.
    notes = details.strip(" ,;.") if re.search(r"\w", rest) else ""
    if "damage" in values and "lethality" in values and "burst" not in details.casefold():
        draft.remarks.append(f"{shorten(name)} has both damage and Lethality, so Lethality is for a burst.")
    draft.weapon(name, values.pop("damage", ""), chance=chance, notes=notes, **values)
