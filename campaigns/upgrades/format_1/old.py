"""What the converters of format 1 are given.

Each area's module has up to three tables:
- `KINDS`: an old kind of entry, and a function from `Old` to the new kind and its data. Calls go by what
  they ask for: "call:d100", "call:san" and "call:challenge".
- `SENTENCES`: for the kinds that held only a sentence, a pattern, and a function from its match to the same.
- `ROWS`: a row's journal name, and a function from its old values to its new ones. It also gets the copies
  of added and removed rows that entries keep for undo.
"""

from collections.abc import Callable
from dataclasses import dataclass
from re import Match
from typing import Any

Values = dict[str, Any]
New = tuple[str, Values]


@dataclass(frozen=True)
class Old:
    """An entry, or the copy of one that an undo or a reveal keeps."""

    data: Values  # without the journal's own bookkeeping
    names: dict[str, str]
    changes: list[Values]  # as format 1 had them; a copy has only some, or none


Kinds = dict[str, Callable[[Old], New]]
Sentences = dict[str, Callable[[Match[str]], New]]
Rows = dict[str, Callable[[Values], Values]]


def same(kind: str) -> Callable[[Old], New]:
    """For a kind whose data held no wording."""
    return lambda old: (kind, old.data)


def named_groups(kind: str, **more: Any) -> Callable[[Match[str]], New]:
    """For a sentence whose pattern names the new kind's fields."""
    return lambda found: (kind, found.groupdict() | more)
