"""Format 1's entries and rows: what concerns sanity."""

from campaigns.upgrades.format_1.old import Kinds, New, Old, Rows, Sentences, Values, same
from campaigns.upgrades.format_1.skills import with_throws


def _test(old: Old) -> New:
    data = with_throws(old)
    del data["name"]
    return "san-test", data


def _ask(values: Values) -> Values:
    if values["kind"] != "san" or not values["hindrance"]:
        return values
    return values | {"hindrance": "lost" if values["hindrance"].endswith("left to test.") else "no-san"}


def disorder_name(name: str) -> str:
    """One that waits for its name now has none."""
    return "" if name == "A new disorder, to be named" else name


KINDS: Kinds = {
    "san-test": _test,
    "san-loss": same("san-loss"),
    "call:san": lambda old: ("san-call", {"reason": old.data["reason"]}),
}
SENTENCES: Sentences = {}
ROWS: Rows = {"ask": _ask, "disorder": lambda values: values | {"name": disorder_name(values["name"])}}
