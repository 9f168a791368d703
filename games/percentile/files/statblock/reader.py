"""Stat blocks in plain text or Markdown, each of which becomes an NPC."""

import re
from collections.abc import Callable

from games.percentile.files import languages as words
from games.percentile.files.draft import OperativeDraft
from games.percentile.files.statblock.attacks import HARM, read_attacks
from games.percentile.files.statblock.blocks import Block, find_blocks
from games.percentile.files.statblock.numbers import take_numbers
from games.percentile.files.statblock.sections import read_sections
from games.percentile.files.written_lists import read_armor, read_skills
from rules.errors import Refused
from rules.language import _
from rules.percentile.stats import STATS
from sheets.files.parts import PowerFile
from sheets.files.result import ReadCharacter, Reading

_SKILL_LIST = re.compile(r"[^.\n]{1,40} \d{1,3} ?%[,;] [^.\n]{1,40} \d{1,3} ?%")
_SKILL_LINE = re.compile(r"(?:[^\W\d][^\d.,;]{1,40} \d{1,2} ?%?(?:[,;] |\.?$))+")
_ARMOR_LINE = re.compile(rf"(?i)(?:{words.ARMOR}) \d{{1,3}}\b[^,;]*")
_MOST_WORDS_BEFORE_HARM = 6
_LONGEST_LINE = 300
_TRAITS = {
    trait: re.compile(rf"(?im)(?:^|[.,;:] )(?:it (?:is )?)?(?:{pattern}) ?(?:[:.,;]|$)")
    for trait, pattern in (("huge", words.HUGE), ("unharmable", words.UNHARMABLE))
}
# Settles what a block's text leaves open, once its numbers are read.
Completion = Callable[[OperativeDraft, str], None]


def read_stat_blocks(text: str) -> Reading:
    blocks = find_blocks(text)
    if not blocks:
        raise Refused(
            _(
                "No character was found. This is not JSON or a PDF, and a stat block needs a name "
                "and then a line such as “STR 12 CON 11 DEX 10 INT 13 POW 12 CHA 9”."
            )
        )
    return Reading(_("Stat block"), [read_block(block) for block in blocks])


def read_block(block: Block, complete: Completion | None = None) -> ReadCharacter:
    draft = OperativeDraft(block.name, npc=True)
    draft.keep(_("Text above the name"), block.title)
    if block.other_name:
        said = _("“%(line)s” was taken for a description. If it is the name, write “Name:” before it.")
        draft.remark(said, line=block.other_name)
    description, above = read_sections(draft, block.description)
    draft.set(description=description)
    unheaded, below = read_sections(draft, take_numbers(draft, block.body))
    _read_unheaded(draft, unheaded)
    (complete or _settle_nature)(draft, f"{block.description}\n{block.body}")
    for heading, text in above + below:
        if draft.fields.get("creature") and not re.fullmatch(words.PROSE, heading, re.IGNORECASE):
            draft.add(PowerFile, heading, notes=text)
        else:
            draft.keep(heading, text or "—")
    return draft.finish()


def _read_unheaded(draft: OperativeDraft, text: str) -> None:
    """Lines under no heading are told apart by their shape."""
    if _SKILL_LIST.match(text) and not HARM.search(text):
        read_skills(draft, text)
        return
    rest = []
    for line in text.splitlines():
        if len(line) > _LONGEST_LINE:
            rest.append(line)
        elif draft.fields["san"] is None and any(trait.fullmatch(line) for trait in _TRAITS.values()):
            continue  # it makes a creature, and is remarked on then
        elif _ARMOR_LINE.fullmatch(line):
            read_armor(draft, line)
        elif is_attack(line):
            read_attacks(draft, line)
        elif _SKILL_LINE.fullmatch(line) and not line.isupper():
            read_skills(draft, line)
        else:
            rest.append(line)
    draft.keep(_("Text"), "\n".join(rest).strip())


def is_attack(line: str) -> bool:
    """A few words, and then the harm that they do."""
    harm = HARM.search(line)
    return harm is not None and 0 < len(line[: harm.start()].split()) <= _MOST_WORDS_BEFORE_HARM


def _settle_nature(draft: OperativeDraft, text: str) -> None:
    """Without SAN, it is a creature if anything else about it is not human."""
    if draft.fields["san"] is not None:
        return
    if "san_loss" in draft.fields or len(draft.stats) < len(STATS) or any(traits_in(text).values()):
        make_creature(draft, text)
    else:
        draft.remark(_("No SAN is given, so the sheet has none."))


def traits_in(text: str) -> dict[str, bool]:
    return {trait: bool(pattern.search(text)) for trait, pattern in _TRAITS.items()}


def make_creature(draft: OperativeDraft, text: str) -> None:
    traits = traits_in(text)
    draft.set(creature=True, **traits)
    draft.remark(_("This was read as a creature: it has no SAN, and only the stats and skills given."))
    if traits["huge"]:
        draft.remark(_("It is huge, so it takes a Lethality rating as plain damage."))
    if traits["unharmable"]:
        draft.remark(_("It cannot be harmed, so attacks do nothing to it."))
