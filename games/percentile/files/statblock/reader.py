"""Stat blocks in plain text or Markdown, each of which becomes an NPC."""

import re

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.statblock.blocks import Block, find_blocks
from games.percentile.files.statblock.numbers import take_numbers
from games.percentile.files.statblock.sections import read_sections
from games.percentile.files.written_lists import read_skills
from rules.errors import Refused
from sheets.files.result import ReadCharacter, Reading


def read_stat_blocks(text: str) -> Reading:
    blocks = find_blocks(text)
    if not blocks:
        raise Refused(
            "No character was found. This is not JSON or a PDF, and a stat block needs a name "
            "and then a line such as “STR 12 CON 11 DEX 10 INT 13 POW 12 CHA 9”."
        )
    return Reading("Stat block", [_read_block(block) for block in blocks])


def _read_block(block: Block) -> ReadCharacter:
    draft = OperativeDraft(block.name, npc=True)
    draft.keep("Text above the name", block.title)
    if block.other_name:
        draft.remarks.append(
            f"“{block.other_name}” was taken for a description. If it is the name, write “Name:” before it."
        )
    draft.set(description=read_sections(draft, block.description))
    unheaded = read_sections(draft, take_numbers(draft, block.body))
    if re.match(r"[^.\n]{1,40} \d{1,3} ?%[,;] [^.\n]{1,40} \d{1,3} ?%", unheaded):
        read_skills(draft, unheaded)
    else:
        draft.keep("Text", unheaded)
    if draft.fields["san"] is None and "san_loss" not in draft.fields:
        draft.remarks.append("No SAN is given, so the sheet has none.")
    return draft.finish()
