"""Tables, costs and chances as a player reads them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import reduce

from rules.language import _, ngettext
from rules.pool.table import Effect, Face, Table


def in_halves(count: int) -> str:
    """3 as "1½"."""
    wholes, half = divmod(count, 2)
    return f"{wholes or ''}½" if half else str(wholes)


def _counted(halves: int, half: str, whole: str, several: str) -> str:
    if halves == 1:
        return half
    if halves == 2:
        return whole
    return several % {"count": in_halves(halves)} if halves else ""


def successes(halves: int) -> str:
    return _counted(halves, _("Half Success"), _("Success"), _("%(count)s Successes"))


def criticals(halves: int) -> str:
    return _counted(halves, _("Half Critical"), _("Critical"), _("%(count)s Criticals"))


def fumbles(halves: int) -> str:
    return _counted(halves, _("Half Fumble"), _("Fumble"), _("%(count)s Fumbles"))


def dice(count: int) -> str:
    return ngettext("%(count)d die", "%(count)d dice", count) % {"count": count}


def both(parts: Iterable[str]) -> str:
    """Joined by "and", leaving out the empty ones."""
    said = list(filter(None, parts)) or [""]
    return reduce(
        lambda first, second: _("%(first)s and %(second)s") % {"first": first, "second": second}, said
    )


def amounts(of: Mapping[str, int]) -> str:
    return both(f"{amount} {resource}" for resource, amount in of.items())


def changes(of: Mapping[str, int]) -> str:
    said = []
    if gains := {resource: change for resource, change in of.items() if change > 0}:
        said.append(_("gain %(amounts)s") % {"amounts": amounts(gains)})
    if losses := {resource: -change for resource, change in of.items() if change < 0}:
        said.append(_("lose %(amounts)s") % {"amounts": amounts(losses)})
    return ", ".join(said)


def effect(of: Effect) -> str:
    """In full: "A blast (lose 1 Endurance)"."""
    changed = changes(of.changes)
    return f"{of.words} ({changed})" if of.words and changed else of.words or changed


def whole(good: bool, of: Effect) -> str:
    """As in "Fumble: A blast (lose 1 Endurance)"."""
    sentence = _("Critical: %(effect)s") if good else _("Fumble: %(effect)s")
    return sentence % {"effect": effect(of) or _("Nothing")}


def gives(success_halves: int, critical_halves: int, fumble_halves: int) -> str:
    """In short, to stand under a die."""
    parts = (successes(success_halves), criticals(critical_halves), fumbles(fumble_halves))
    return ", ".join(filter(None, parts)) or _("Nothing")


def _with_effect(given: str, halves: int, result: Effect) -> str:
    """A whole Fumble or Critical says what it does; a half does nothing alone."""
    if halves < 2:
        return given
    sentence = _("%(given)s: %(effect)s each") if halves >= 4 else _("%(given)s: %(effect)s")
    return sentence % {"given": given, "effect": changes(result.changes) or result.words}


def face(of: Face, table: Table) -> str:
    parts = (
        successes(of.success_halves),
        _with_effect(criticals(of.critical_halves), of.critical_halves, table.critical),
        _with_effect(fumbles(of.fumble_halves), of.fumble_halves, table.fumble),
    )
    free = both(parts) or _("Nothing")
    if not (upgrade := of.upgrade):
        return free
    if upgrade.success_halves == 1:
        sentence = _("%(free)s, or a Half Success for %(cost)s")
    elif upgrade.success_halves == 2:
        sentence = _("%(free)s, or a Success for %(cost)s")
    else:
        sentence = _("%(free)s, or %(count)s Successes for %(cost)s")
    cost = amounts({upgrade.resource: upgrade.cost})
    return sentence % {"free": free, "count": in_halves(upgrade.success_halves), "cost": cost}


def faces(table: Table) -> list[str]:
    return [face(each, table) for each in table.faces]


def tally(rolled: int, needs: int) -> str:
    if rolled > needs:
        sentence = ngettext(
            "%(rolled)d Success, needs %(needs)d", "%(rolled)d Successes, needs %(needs)d", rolled
        )
    else:
        sentence = ngettext("%(rolled)d of %(needs)d Success", "%(rolled)d of %(needs)d Successes", needs)
    return sentence % {"rolled": rolled, "needs": needs}


def help_given(count: int, helper: str) -> str:
    if not count:
        return ""
    sentence = _("help +%(count)d from %(helper)s") if helper else _("help +%(count)d")
    return sentence % {"count": count, "helper": helper}


def percent(chance: Fraction) -> str:
    """Only the impossible is 0% and only the certain 100%."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    if Fraction(99, 100) < chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"
