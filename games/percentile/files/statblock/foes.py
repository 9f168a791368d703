"""A box of text about foes: whole stat blocks, or just a name and a few lines such as "Claws 50, 2D6"."""

import re

from games.percentile.files.statblock.blocks import Block, could_be_name, find_blocks, too_long
from games.percentile.files.statblock.markup import Line, plain_lines
from games.percentile.files.statblock.numbers import starts_with_number, stat_runs
from games.percentile.files.statblock.reader import Completion, is_attack, read_block
from rules.errors import Refused
from rules.language import _
from sheets.files.parts import NOTE_LENGTH
from sheets.files.result import Reading, check_count


def read_foes(text: str, name: str = "", complete: Completion | None = None) -> Reading:
    """`name` is for a first foe whose text gives none. A blank line parts one foe from the next."""
    if len(text) > NOTE_LENGTH:
        raise too_long()
    blocks = [block for passage in _passages(text) for block in find_blocks(passage) or [_short(passage)]]
    blocks = blocks or [Block("", "")]
    check_count(len(blocks))
    blocks[0].name = blocks[0].name or name.strip()
    if not blocks[0].name:
        raise Refused(_("Start with the foe’s name, on a line of its own."))
    return Reading(_("Stat block"), [read_block(block, complete) for block in blocks])


def _passages(text: str) -> list[str]:
    """Each foe without stats has a passage to itself. Stat blocks stay together, and part themselves."""
    passages: list[str] = []
    after_short = False
    for paragraph in re.split(r"\n\s*\n", text.replace("\r\n", "\n").strip()):
        lines = _lines(paragraph)
        if not lines:
            continue
        named = _is_name(lines[0])
        has_numbers = any(is_attack(line) or starts_with_number(line) for line in lines[1:])
        short = named and has_numbers and next(stat_runs("\n".join(lines)), None) is None
        if not passages or short or (named and after_short):
            passages.append(paragraph)
            after_short = short
        else:
            passages[-1] += f"\n\n{paragraph}"
    return passages


def _lines(passage: str) -> list[str]:
    lines = [line.text for line in plain_lines(passage) if line.text]
    name, colon, rest = lines[0].partition(": ") if lines else ("", "", "")
    if colon and _is_name(name) and (is_attack(rest) or starts_with_number(rest)):  # "Dog: Bite 40, 1D6"
        return [name, rest, *lines[1:]]
    return lines


def _is_name(line: str) -> bool:
    return could_be_name(Line(line)) and not starts_with_number(line) and not is_attack(line)


def _short(passage: str) -> Block:
    lines = _lines(passage)
    name = lines.pop(0) if _is_name(lines[0]) else ""
    return Block(name.removeprefix("Name:").strip(" :"), "", "\n".join(lines))
