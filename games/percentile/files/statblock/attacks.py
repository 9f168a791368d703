"""Attacks such as "Carbine 45%, damage 1D12, Armor Piercing 3.", "Claws 50, 2D6" or "Knife (1D4)"."""

import re
from typing import Any

from games.percentile.files import languages as words
from games.percentile.files.draft import OperativeDraft
from games.percentile.files.statblock.weapon_skills import likely_skill
from games.percentile.files.written_lists import BRACKETS, SENTENCE_END, split_keeping_ends
from rules.language import _
from rules.text import plain, tidy
from sheets.files.values import is_blank, shorten

_DICE = r"\d{0,3}D\d{1,3}(?: ?[+−–-] ?\d{1,3}(?:D\d{1,3})?\b(?!%))*"
_IS = " ?:? "
_METRES = "m|meters|metres|mètres|metern?|metros"
_DETAILS = {
    "damage": rf"\b(?:{words.DAMAGE}){_IS}({_DICE}|\d{{1,3}}\b)|^[ ,:(]*({_DICE})(?: (?:{words.DAMAGE}))?"
    rf"|\b({_DICE}) (?:de )?(?:{words.DAMAGE})|, ({_DICE})(?=[,;.)]|$)",
    "lethality": rf"\b(?:or )?(?:{words.LETHALITY}){_IS}(\d{{1,3}}) ?%?|\b(\d{{1,3}}) ?% lethality",
    "armor_piercing": rf"\b(?:{words.PIERCING}) ?:? ?(\d{{1,3}})\b",
    "kill_radius": rf"\b(?:{words.KILL_RADIUS}){_IS}(\d{{1,5}} ?(?:{_METRES})?)\b",
    "range": rf"\b(?:{words.RANGE}){_IS}(\d{{1,5}} ?(?:km|{_METRES})?)\b",
    "ammo": rf"\b(?:{words.AMMO}){_IS}(\d{{1,3}})\b",
}
_NO_CHANCE = "?"
_HEAD = re.compile(rf"((?:[^()%]|{BRACKETS}){{1,120}}?)[ :–—-]*(?:(\b\d{{1,3}}|\?) ?%|\((\d{{1,3}}) ?%\))")
_DETAIL_WORD = re.compile(
    rf"(?i)^\(|^(?:or|and|see|ou|oder|{words.RANGE}|{words.AMMO}|{words.PIERCING})\b"
    rf"|\b(?:{words.DAMAGE}|{words.LETHALITY}|piercing|radius)\b|\dD\d"
)
_HARM = rf"(?:(?:{words.DAMAGE}|{words.LETHALITY}){_IS}D?\d|{_DICE}(?=[,;.)]| (?:{words.DAMAGE})|$))"
HARM = re.compile(rf"(?i)\b{_HARM}")
_CHANCE = re.compile(rf"(?i)(?P<lethality>{words.LETHALITY}){_IS}\d+ ?%|\d ?%(?! lethality)")
_BARE_CHANCE = re.compile(rf"(?i)\b([^\W\d]{{1,40}}):? \d{{1,2}}(?=[,:]? \(?{_HARM}|\.?$)")
# A number after one of these is a model's or a detail's, not a chance.
_NUMBERED = re.compile(
    rf"(?i){words.DETAILS}|piercing|radius|capacity|rating|glock|colt|beretta|model|mk|mark|type|ak|ar|page"
)
_NAME_BEFORE_HARM = re.compile(
    rf"(?i)(?:^|(?<=[\d)], ))([^,;()%]{{1,60}}?)(?=[,:]? {_HARM}| ?\((?:[^()]{{0,80}}\b)?{_HARM})"
)
_MOST_WORDS_IN_A_NAME = 4


def _has_chance(text: str) -> bool:
    return any(not found["lethality"] for found in _CHANCE.finditer(text))


def _with_percent(bare: re.Match[str]) -> str:
    return bare[0] if _NUMBERED.fullmatch(bare[1]) else f"{bare[0]}%"


def _with_no_chance(name: re.Match[str]) -> str:
    is_name = not _DETAIL_WORD.search(name[1]) and len(name[1].split()) <= _MOST_WORDS_IN_A_NAME
    return f"{name[1]} {_NO_CHANCE}%" if is_name else name[1]


def _with_chances(text: str) -> str:
    """Gives each attack a percentage to be known by: "Claws 50%, 2D6", or "Knife ?% (1D4)"."""
    marked, wrapped = [], False
    for piece, end in split_keeping_ends(text, rf"[;•]|\n+|{SENTENCE_END}"):
        sentence = piece.strip()
        if _has_chance(sentence) or (wrapped and not sentence[:1].isupper()):
            marked.append(piece + end)
        else:
            sentence = _BARE_CHANCE.sub(_with_percent, sentence)
            if not _has_chance(sentence):
                sentence = _NAME_BEFORE_HARM.sub(_with_no_chance, sentence)
            marked.append(f" {sentence}{end}")
        wrapped = end == "\n"
    return "".join(marked)


def read_attacks(draft: OperativeDraft, text: str) -> None:
    attacks: list[list[str]] = []  # name, chance, details
    unread: list[str] = []
    loose, open_ended = "", False
    unwrapped = re.sub(r"\n(?=[\d(]\d* ?%)", " ", text)
    for piece, end in split_keeping_ends(_with_chances(unwrapped), rf"[,;•]|\n+|{SENTENCE_END}"):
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
    draft.keep(_("Attacks"), rest, _("%(what)s could not be read as an attack: kept in the notes."))


def _add_attack(draft: OperativeDraft, name: str, chance: str, details: str) -> None:
    if name.casefold() in ("dodge", "esquive", "ausweichen", "esquivar"):  # books list it among the attacks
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
        said = _("%(weapon)s has both damage and Lethality, so Lethality is for a burst.")
        draft.remark(said, weapon=shorten(name))
    if chance == _NO_CHANCE:
        values["uses"] = likely_skill(f"{name} {details}")
        said = _("%(weapon)s has no chance, so its skill was guessed: %(skill)s.")
        draft.remark(said, weapon=shorten(name), skill=values["uses"])
    else:
        values["chance"] = chance
    draft.weapon(name, values.pop("damage", ""), notes=notes, **values)
