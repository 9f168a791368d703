"""A skill and its Dice Effects table as a form: from the fields to a Universe, and back."""

from typing import Any

from django.http import QueryDict

from campaigns.forms import LineField, NumberField, one_field
from rules.errors import Refused
from rules.pool import editing
from rules.pool.table import HIGHEST_AMOUNT, LONGEST_NAME, LONGEST_WORDS, MOST_HALVES, SIDES, Table
from rules.pool.universe import Universe

NAME = LineField(LONGEST_NAME)
AMOUNT = NumberField(1, HIGHEST_AMOUNT)
_WORDS = LineField(LONGEST_WORDS, required=False)
_HALVES = NumberField(0, MOST_HALVES, default=0)
_CHANGE = NumberField(-HIGHEST_AMOUNT, HIGHEST_AMOUNT, default=0)
_GIVES = ("success", "fumble", "critical")
HALVES = ["None", *(f"{count // 2 or ''}{'½' * (count % 2)}" for count in range(1, MOST_HALVES + 1))]


def edited(universe: Universe, data: QueryDict, name: str) -> Universe:
    """With the skill called `name` as the form has it or, with no name, the simple table."""
    if not name:
        return editing.with_settings(universe, simple_table=_table(data))
    skill = {"name": name, "description": one_field(_WORDS, data, "description")}
    if data.get("own_table"):
        skill["table"] = _table(data)
    return editing.with_skill(universe, data.get("was", ""), skill)


def _table(data: QueryDict) -> dict[str, Any]:
    effects = {
        kind: {
            "words": one_field(_WORDS, data, f"{kind}-words"),
            "changes": _changes(data, kind),
        }
        for kind in ("fumble", "critical")
    }
    return {"faces": [_face(data, number) for number in range(1, SIDES + 1)], **effects}


def _changes(data: QueryDict, kind: str) -> dict[str, int]:
    """By the form's own names, so that a resource renamed since it was opened is refused, not lost."""
    prefix, changes = f"{kind}-change-", {}
    for field in (field for field in data if field.startswith(prefix)):
        resource = field.removeprefix(prefix)
        try:
            changes[resource] = one_field(_CHANGE, data, field)
        except Refused as refusal:
            raise Refused(f"{kind.title()}, {resource}: {refusal}", field) from None
    return changes


def _face(data: QueryDict, number: int) -> dict[str, Any]:
    try:
        face = {f"{kind}_halves": one_field(_HALVES, data, f"{kind}-{number}") for kind in _GIVES}
        if bought := one_field(_HALVES, data, f"upgrade-{number}"):
            cost, resource = (
                one_field(AMOUNT, data, f"cost-{number}"),
                one_field(NAME, data, f"price-{number}"),
            )
            face["upgrade"] = {"success_halves": bought, "cost": cost, "resource": resource}
    except Refused as refusal:
        raise Refused(f"Face {number}: {refusal}", f"face-{number}") from None
    return face


def effect_fields(universe: Universe, table: Table) -> list[tuple[str, str, dict[str, int]]]:
    """Each effect's kind, its words, and its change to every resource."""
    return [
        (kind, effect.words, {name: effect.changes.get(name, 0) for name in universe.maximums})
        for kind, effect in (("fumble", table.fumble), ("critical", table.critical))
    ]
