"""Format 1's entries and rows: what both games share."""

from campaigns.upgrades.format_1.old import Kinds, New, Old, Rows, Sentences, named_groups, same

_ENDINGS = {
    " is free to claim": "free",
    " is played on paper": "on-paper",
    " retired": "retired",
    " is back in play": "in-play",
    " deleted": "deleted",
}


def _loose(old: Old) -> New:
    data = dict(old.data)
    return "loose", {"dice": data.pop("name"), **data}


def about_a_character(what: str, names: dict[str, str]) -> New | None:
    """The entry gives the character's name, so a name that reads like a sentence cannot mislead."""
    for name in filter(None, names.values()):
        if what.startswith(name) and (now := _ENDINGS.get(what.removeprefix(name))):
            return "character-notice", {"name": name, "now": now}
        if what.endswith(ending := f" plays {name}"):
            return "handed-over", {"name": name, "player": what.removesuffix(ending)}
    return None


KINDS: Kinds = {
    "loose": _loose,
    **{kind: same(kind) for kind in ("edit", "resource", "characters", "passed-note")},
}
SENTENCES: Sentences = {
    r"Campaign imported\. Players scan the new code and tap their own name": named_groups(
        "campaign-imported"
    ),
}
ROWS: Rows = {}
