"""Topics that are narrower than "resource", so that a scratch does not have half the screen read again."""

from campaigns.journal.changes import Change, changes_to
from rules.percentile import conditions
from screens.vitals import changes_a_limit
from sheets.models import Resource


def _counts(change: Change, name: str) -> bool:
    return change["name"] == name and bool(changes_to(Resource, [change], "current"))


def _changes_condition(change: Change) -> bool:
    """To or from a count at which an Operative is hindered, unconscious, dead or lost."""
    counts = change["before"], change["after"]
    if _counts(change, "HP"):
        return any(conditions.of_body(hp, stunned=False) for hp in counts)
    if _counts(change, "WP"):
        return any(conditions.of_will(wp, exhausted=False) for wp in counts)
    return changes_a_limit(change) or (_counts(change, "SAN") and 0 in counts)


TOPICS = {
    "condition": _changes_condition,
    "san": lambda change: _counts(change, "SAN"),
    "wp": lambda change: _counts(change, "WP"),
}
