"""Lists that people write as running text, in stat blocks and in a PDF's boxes."""

import re

from rules.text import tidy
from sheets.files.draft import Draft
from sheets.files.parts import ArmorFile, BondFile, DisorderFile, GearFile, MotivationFile, TrainingFile
from sheets.files.values import is_blank

BRACKETS = r"\([^()]{0,200}\)"
# Not the full stop of "Dr." or ".38".
SENTENCE_END = r"(?:(?<=[\d%)])|(?<=\w{4}))\.(?=\s|$)"
_LONGEST_SKILL = 80
_SKILL_END = rf"[,;•]|\n\n|{SENTENCE_END}|(?<=\d)\n(?![%(])|(?<=\d%)\s(?!\()|(?<=%\))\s|(?<=\d %)\s(?!\()"
_RATED = re.compile(r"(?=[\W\d]*[^\W\d])(.+?)[\s:=–—-]*(?:(\d{1,9}) ?%?|\((\d{1,9}) ?%?\))(?: ?(\(.*\)))?")
_ARMOR = re.compile(
    r"\(?\barmou?r(?: rating)?:? \+?(\d{1,3})\)?|\(?\b(\d{1,3})(?:[ -]points?\b| armou?r\b)", re.I
)
_BARE_RATING = re.compile(r"^(\d{1,3})\b|\(\+?(\d{1,3})\)")
_ADAPTED = re.compile(
    r"(?:adapted to |and )?(violence|helplessness)(?: (?:and|&) (?:to )?(violence|helplessness))?",
    re.I | re.A,
)
_DISORDER = re.compile(
    r"disorder|addict|alcoholi|amnesia|anxiety|depress|fugue|insomnia|mania\b|obsessi|paranoi|phobia|ptsd",
    re.I,
)


def split_keeping_ends(text: str, separator: str) -> list[tuple[str, str]]:
    """Each piece with the separator that ends it. Nothing is split inside brackets."""
    pieces, start = [], 0
    for match in re.finditer(rf"{BRACKETS}|(?P<end>{separator})", text):
        if match["end"]:
            pieces.append((text[start : match.start()], match["end"]))
            start = match.end()
    return [*pieces, (text[start:], "")]


def listed(text: str, separator: str = rf"[,;•\n]|{SENTENCE_END}") -> list[str]:
    pieces = (tidy(piece).strip(" .-*") for piece, _ in split_keeping_ends(text, separator))
    return [piece for piece in pieces if not is_blank(piece)]


def _rated(entry: str) -> tuple[str, str, str] | None:
    """The name, the number and any remark in brackets of "Stealth 40% (70% at night)"."""
    match = _RATED.fullmatch(entry) if len(entry) <= 2 * _LONGEST_SKILL else None
    if not match or len(match[1]) > _LONGEST_SKILL:
        return None
    return match[1].removeprefix("and "), match[2] or match[3], match[4] or ""


def read_skills(draft: Draft, text: str) -> None:
    unread = []
    for entry in listed(text, _SKILL_END):
        if rated := _rated(entry):
            name, rating, aside = rated
            draft.keep(draft.skill(name, rating), aside)
        else:
            unread.append(entry)
    draft.keep("Skills", ", ".join(unread), "could not be read as a skill with a rating")


def read_bonds(draft: Draft, text: str) -> None:
    for entry in listed(text, rf"[;•\n]|(?<=[\d)]),|{SENTENCE_END}"):
        if rated := _rated(entry):
            draft.add(BondFile, rated[0].rstrip(","), score=rated[1], notes=rated[2])
        else:
            draft.keep("Bond", entry, "has no score")


def read_training(draft: Draft, text: str) -> None:
    for entry in listed(text):
        name, _, uses = entry.removesuffix(")").partition("(")
        draft.add(TrainingFile, name, uses=draft.uses(name.strip(), uses))


def read_equipment(draft: Draft, text: str) -> None:
    for entry in listed(text):
        if not _add_armor(draft, entry, _ARMOR.search(entry)):
            draft.add(GearFile, entry)


def read_armor(draft: Draft, text: str) -> None:
    for entry in listed(text, rf"[;•\n]|(?<=\)),|{SENTENCE_END}"):
        if not _add_armor(draft, entry, _ARMOR.search(entry) or _BARE_RATING.search(entry)):
            draft.keep("Armor", entry, "has no rating")


def _add_armor(draft: Draft, entry: str, rating: re.Match[str] | None) -> bool:
    if rating:
        bracketed = rating[0].startswith("(") and rating[0].endswith(")")
        name = entry.replace(rating[0], "") if bracketed else entry
        draft.add(ArmorFile, name if re.search(r"[^\W\d]", name) else "Armor", rating=rating[1] or rating[2])
    return rating is not None


def read_disorders(draft: Draft, text: str) -> None:
    for entry in listed(text):
        if not _adapt(draft, entry):
            draft.add(DisorderFile, entry)


def read_motivations(draft: Draft, text: str) -> None:
    for entry in listed(text, rf"[;•\n]|{SENTENCE_END}"):
        draft.add(MotivationFile, entry)


def read_mind(draft: Draft, text: str) -> None:
    """Motivations and disorders under one heading, told apart by their words."""
    for entry in listed(text, rf"[;•\n]|{SENTENCE_END}"):
        if _adapt(draft, entry):
            continue
        if _DISORDER.search(entry):
            draft.add(DisorderFile, re.sub(r"(?i)^disorders?:", "", entry))
            draft.remarks.append(f"“{entry}” was taken for a disorder, not a motivation.")
        else:
            draft.add(MotivationFile, entry)


def _adapt(draft: Draft, entry: str) -> bool:
    if adapted := _ADAPTED.fullmatch(entry):
        draft.set(**{source.casefold(): 3 for source in adapted.groups() if source})
    return adapted is not None
