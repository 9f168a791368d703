"""Two people's edits of one text, merged word by word against the text that they started from."""

import re
from dataclasses import dataclass

from diff_match_patch import diff_match_patch

_WORD = re.compile(r"\w+|.", re.DOTALL)
_MOST_DIFF_SECONDS = 0.2  # past this the comparison is coarser, and still right


@dataclass(frozen=True)
class Merged:
    text: str
    displaced: str = ""  # their lines, where both changed the same words and mine took the place

    @property
    def whole(self) -> str:
        """For a text that has nowhere else to keep what was displaced."""
        return f"{self.text.rstrip()}\n\n{self.displaced}".lstrip() if self.displaced else self.text


@dataclass(frozen=True)
class _Edit:
    """`text` takes the place of the base from `start` up to `end`."""

    start: int
    end: int
    text: str

    def clashes_with(self, other: "_Edit") -> bool:
        return self.start < other.end and other.start < self.end


def merge(base: str, mine: str, theirs: str) -> Merged:
    """`theirs` is what is stored now. No word that either of us typed is left out of the result."""
    if theirs in (base, mine):
        return Merged(mine)
    if mine == base:
        return Merged(theirs)
    if not base:  # nothing says how two separate texts belong together
        return Merged(mine, "" if theirs in mine else theirs)
    my_edits = _edits(base, mine)
    kept: list[_Edit] = []
    displaced_lines: set[int] = set()
    shift = 0
    for edit in _edits(base, theirs):
        if edit not in my_edits:
            if not any(edit.clashes_with(other) for other in my_edits):
                kept.append(edit)
            elif edit.text.strip():
                first = theirs.count("\n", 0, edit.start + shift)
                displaced_lines.update(range(first, first + edit.text.count("\n") + 1))
        shift += len(edit.text) - (edit.end - edit.start)
    lines = theirs.split("\n")
    displaced = "\n".join(lines[number] for number in sorted(displaced_lines))
    return Merged(_applied(base, my_edits, kept), displaced.strip())


def _edits(base: str, text: str) -> list[_Edit]:
    # The library compares characters, so each different word is spelled as one.
    letters: dict[str, str] = {}
    before, after = (
        "".join(letters.setdefault(word, chr(len(letters))) for word in _WORD.findall(each))
        for each in (base, text)
    )
    words = list(letters)
    differ = diff_match_patch()
    differ.Diff_Timeout = _MOST_DIFF_SECONDS
    differences = differ.diff_main(before, after, checklines=False)
    edits: list[_Edit] = []
    place = 0
    for operation, spelled in differences:
        piece = "".join(words[ord(letter)] for letter in spelled)
        end = place if operation == differ.DIFF_INSERT else place + len(piece)
        if operation != differ.DIFF_EQUAL:
            edit = _Edit(place, end, piece if operation == differ.DIFF_INSERT else "")
            # Changed words with only spaces between them are one change, so that no sentence is shuffled.
            if edits and not (between := base[edits[-1].end : place]).strip(" "):
                earlier = edits.pop()
                edit = _Edit(earlier.start, end, earlier.text + between + edit.text)
            edits.append(edit)
        place = end
    return edits


def _applied(base: str, my_edits: list[_Edit], their_edits: list[_Edit]) -> str:
    # Where both add at one place, what continues a line comes before what starts a new one. New lines
    # follow each other in the order that they arrived.
    def order(edit: _Edit) -> tuple[int, int, bool, bool]:
        starts_line = edit.text.startswith("\n")
        return edit.start, edit.end, starts_line, (edit in my_edits) == starts_line

    pieces = [""]
    place = 0
    for edit in sorted(my_edits + their_edits, key=order):
        if edit.start > place:
            pieces.append(base[place : edit.start])
        elif re.fullmatch(r"\S\S", pieces[-1][-1:] + edit.text[:1]):
            pieces.append("\n")  # or our two words would run together
        pieces.append(edit.text)
        place = edit.end
    return "".join(pieces) + base[place:]
