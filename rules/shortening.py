"""Names cut to fit a button, so that no two read alike."""

from collections.abc import Iterable
from itertools import takewhile

ROOM = 20


def shortened(name: str, others: Iterable[str]) -> str:
    """Its beginning or, if another name begins alike, a little of that and the words where they part."""
    if len(name) <= ROOM:
        return name
    shared = max((_letters_in_common(name, other) for other in others if other != name), default=0)
    if shared < ROOM - 1:
        return _cut(name, ROOM)
    head = name[: ROOM // 3].rstrip()
    left = ROOM - len(head) - 1
    # As many of the last words as fit, if they reach back to where the names part.
    starts = [0] + [place + 1 for place, letter in enumerate(name[:shared]) if letter == " "]
    start = next((each for each in starts if len(name) - each <= left), starts[-1])
    if len(name) - start > left and shared - start >= left - 1:  # within one long word
        start = shared - left // 2
    return f"{head}…{_cut(name[start:], left)}"


def _letters_in_common(name: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(name, other, strict=False))))


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 1].rstrip()}…"
