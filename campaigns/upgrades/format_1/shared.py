"""Format 1's entries and rows: what both games share."""

from campaigns.upgrades.format_1.old import Kinds, New, Old, Rows, Sentences


def _loose(old: Old) -> New:
    data = dict(old.data)
    return "loose", {"dice": data.pop("name"), **data}


KINDS: Kinds = {"loose": _loose}
SENTENCES: Sentences = {}
ROWS: Rows = {}
