"""Tables, costs and chances as a player reads them."""

from collections.abc import Mapping
from fractions import Fraction

from rules.pool.table import Effect, Face, Table


def halves(count: int, one: str, many: str) -> str:
    if count <= 2:
        return ("", f"Half {one}", one)[count]
    return f"{count // 2}{'½' if count % 2 else ''} {many}"


def amounts(of: Mapping[str, int]) -> str:
    return " and ".join(f"{amount} {resource}" for resource, amount in of.items())


def changes(of: Mapping[str, int]) -> str:
    gains = amounts({resource: change for resource, change in of.items() if change > 0})
    losses = amounts({resource: -change for resource, change in of.items() if change < 0})
    return ", ".join(f"{verb} {what}" for verb, what in (("gain", gains), ("lose", losses)) if what)


def effect(of: Effect) -> str:
    """In full: "A blast (lose 1 Endurance)"."""
    changed = changes(of.changes)
    return f"{of.words} ({changed})" if of.words and changed else of.words or changed


def gives(of: Face) -> str:
    """In short, to stand under a die."""
    parts = (
        halves(of.success_halves, "Success", "Successes"),
        halves(of.critical_halves, "Critical", "Criticals"),
        halves(of.fumble_halves, "Fumble", "Fumbles"),
    )
    return ", ".join(filter(None, parts)) or "Nothing"


def face(of: Face, table: Table) -> str:
    """A whole Fumble or Critical says what it does; a half does nothing alone."""
    parts = [halves(of.success_halves, "Success", "Successes")]
    for count, kind, result in (
        (of.critical_halves, "Critical", table.critical),
        (of.fumble_halves, "Fumble", table.fumble),
    ):
        does = f": {changes(result.changes) or result.words}{' each' if count >= 4 else ''}"
        parts.append(halves(count, kind, f"{kind}s") + (does if count >= 2 else ""))
    text = " and ".join(filter(None, parts)) or "Nothing"
    if upgrade := of.upgrade:
        bought = halves(upgrade.success_halves, "Success", "Successes")
        article = "a " if upgrade.success_halves <= 2 else ""
        text += f", or {article}{bought} for {upgrade.cost} {upgrade.resource}"
    return text


def faces(table: Table) -> list[str]:
    return [face(each, table) for each in table.faces]


def percent(chance: Fraction) -> str:
    """Only the impossible is 0% and only the certain 100%."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    if Fraction(99, 100) < chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"
