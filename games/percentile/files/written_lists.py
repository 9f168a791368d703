"""Lists that people write as running text, in stat blocks and in a PDF's boxes."""

import re
from itertools import chain

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.languages import ARMOR
from rules.language import _
from rules.percentile.matching import find_skill
from rules.text import tidy
from sheets.files.parts import ArmorFile, BondFile, DisorderFile, GearFile, MotivationFile, TrainingFile
from sheets.files.values import is_blank, shorten

BRACKETS = r"\([^()]{0,200}\)"
# Not the full stop of "Dr." or ".38".
SENTENCE_END = r"(?:(?<=[\d%)])|(?<=\w{4}))\.(?=\s|$)"
_LONGEST_SKILL = 80
_SKILL_END = rf"[,;•]|\n\n|{SENTENCE_END}|(?<=\d)\n(?![%(])|(?<=\d%)\s(?!\()|(?<=%\))\s|(?<=\d %)\s(?!\()"
_RATED = re.compile(r"(?=[\W\d]*[^\W\d])(.+?)[\s:=–—-]*(?:(\d{1,9}) ?%?|\((\d{1,9}) ?%?\))(?: ?(\(.*\)))?")
_SEVERAL_TYPES = re.compile(
    r"(?P<family>[\w ]{1,30}?) ?\((?P<types>[^()]{1,200})\)(?: (?P<rating>\d{1,3}) ?%?)?"
)
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_POINTS_IN_WORDS = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})(?=[ -]points?\b)", re.I | re.A)
_ARMOR = re.compile(
    rf"\(?\b(?:{ARMOR})(?: rating)? ?:? \+?(\d{{1,3}})\)?"
    r"|\(?\b(\d{1,3})(?:[ -](?:points?|punkte?|puntos?)\b| armou?r\b)",
    re.I,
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
    pieces = (tidy(piece).strip(" .-*") for piece, _end in split_keeping_ends(text, separator))
    return [piece for piece in pieces if not is_blank(piece)]


def _rated(entry: str) -> tuple[str, str, str] | None:
    """The name, the number and any remark in brackets of "Stealth 40% (70% at night)"."""
    match = _RATED.fullmatch(entry) if len(entry) <= 2 * _LONGEST_SKILL else None
    if not match or len(match[1]) > _LONGEST_SKILL:
        return None
    return match[1].removeprefix("and "), match[2] or match[3], match[4] or ""


def _one_type_each(entry: str) -> list[str]:
    """Parts "Science (Biology, Physics) 40%" and "Languages (Greek 60%, Igbo 30%)"."""
    match = _SEVERAL_TYPES.fullmatch(entry)
    if not match or not (skill := find_skill(match["family"])[0]) or not skill.typed:
        return [entry]
    family, types = match["family"], listed(match["types"], ",")
    if match["rating"]:
        return [f"{family} ({each}) {match['rating']}" for each in types] or [entry]
    # Without its % a number is part of the type, as in "Pilot (F-16)".
    rated = [found for each in types if "%" in each and (found := _rated(each))]
    if not rated or len(rated) < len(types):
        return [entry]
    return [f"{family} ({name}) {rating}" for name, rating, _aside in rated]


def read_skills(draft: OperativeDraft, text: str) -> None:
    unread = []
    for entry in chain.from_iterable(map(_one_type_each, listed(text, _SKILL_END))):
        if rated := _rated(entry):
            name, rating, aside = rated
            draft.keep(draft.skill(name, rating), aside)
        else:
            unread.append(entry)
    why = _("%(what)s could not be read as a skill with a rating: kept in the notes.")
    draft.keep(_("Skills"), ", ".join(unread), why)


def read_bonds(draft: OperativeDraft, text: str) -> None:
    for entry in listed(text, rf"[;•\n]|(?<=[\d)]),(?! ?\d+\s*(?:[.,;]|$))|{SENTENCE_END}"):
        if rated := _rated(entry):
            draft.add(BondFile, rated[0].rstrip(","), score=rated[1], notes=rated[2])
        else:
            draft.keep(_("Bond"), entry, _("%(what)s has no score: kept in the notes."))


def read_training(draft: OperativeDraft, text: str) -> None:
    for entry in listed(text):
        name, _bracket, uses = entry.removesuffix(")").partition("(")
        draft.add(TrainingFile, name, uses=draft.uses(name.strip(), uses))


def read_equipment(draft: OperativeDraft, text: str) -> None:
    for entry in listed(text):
        if not _add_armor(draft, entry, _ARMOR.search(entry)):
            draft.add(GearFile, entry)


def read_armor(draft: OperativeDraft, text: str) -> None:
    text = _POINTS_IN_WORDS.sub(lambda word: str(_NUMBER_WORDS.index(word[1].lower()) + 1), text)
    for entry in listed(text, rf"[;•\n]|(?<=\)),|{SENTENCE_END}"):
        if not _add_armor(draft, entry, _ARMOR.search(entry) or _BARE_RATING.search(entry)):
            draft.keep(_("Armor"), entry, _("%(what)s has no rating: kept in the notes."))


def _add_armor(draft: OperativeDraft, entry: str, rating: re.Match[str] | None) -> bool:
    if rating:
        bracketed = rating[0].startswith("(") and rating[0].endswith(")")
        name = entry.replace(rating[0], "") if bracketed else entry
        named = re.search(r"[^\W\d]", name) and not re.fullmatch(rf"(?i)(?:{ARMOR}):? \d+", name)
        draft.add(ArmorFile, name if named else _("Armor"), rating=rating[1] or rating[2])
        if re.search(r"(?i)\b(?:or|if|when)\b", entry):
            draft.remark(_("“%(armor)s” counts as worn until you take it off."), armor=shorten(entry))
    return rating is not None


def read_disorders(draft: OperativeDraft, text: str) -> None:
    for entry in listed(text):
        if not _adapt(draft, entry):
            draft.add(DisorderFile, entry)


def read_motivations(draft: OperativeDraft, text: str) -> None:
    for entry in listed(text, rf"[;•\n]|{SENTENCE_END}"):
        draft.add(MotivationFile, entry)


def read_mind(draft: OperativeDraft, text: str) -> None:
    """Motivations and disorders under one heading, told apart by their words."""
    for entry in listed(text, rf"[;•\n]|{SENTENCE_END}"):
        if _adapt(draft, entry):
            continue
        if _DISORDER.search(entry):
            draft.add(DisorderFile, re.sub(r"(?i)^disorders?:", "", entry))
            draft.remark(_("“%(entry)s” was taken for a disorder, not a motivation."), entry=entry)
        else:
            draft.add(MotivationFile, entry)


def _adapt(draft: OperativeDraft, entry: str) -> bool:
    if adapted := _ADAPTED.fullmatch(entry):
        draft.set(**{source.casefold(): 3 for source in adapted.groups() if source})
    return adapted is not None
