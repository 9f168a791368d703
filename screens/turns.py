"""Whose turn it is, on every screen; and the GM's own order of turns, for a game that has no rules for it."""

from typing import Any

from django.utils.translation import gettext as _

from rolls.turns.marker import Shown
from rolls.turns.order import Order
from screens.screen import Part, Screen
from sheets.access import by_name, party


def _strip(number: int, acting: tuple[str, str], following: tuple[str, str], own: str) -> dict[str, Any]:
    """`acting` and `following` are each an id and a name; `own` is the id of the screen's character."""
    strip: dict[str, Any] = {"round": number}
    if acting[0] and acting[0] == own:
        strip["yours"] = _("Your turn")
    elif acting[0]:
        strip["acting"] = _("%(name)s acts") % {"name": acting[1]}
    if following[0] and following[0] == own:
        strip["yours_next"] = _("you are next")
    elif following[0]:
        strip["next"] = _("%(name)s is next") % {"name": following[1]}
    return strip


def _for_the_table(screen: Screen) -> dict[str, Any]:
    if (shown := Shown.of(screen.campaign)) is None:
        return {}
    acting, following = ((each.id, each.called) if each else ("", "") for each in (shown.acting, shown.next))
    own = shown.members.get(screen.subject_id)
    waiting = own is not None and own.waiting
    return _strip(shown.round, acting, following, screen.subject_id) | {"waiting": waiting}


def _for_the_gm(screen: Screen) -> dict[str, Any]:
    if (order := Order.of(screen.campaign)) is None:
        return {}
    acting, following = (
        (each.character_id, each.character.name) if each else ("", "") for each in (order.acting, order.next)
    )
    return _strip(order.fight.round, acting, following, "")


def _own_order(screen: Screen) -> dict[str, Any]:
    order = Order.of(screen.campaign)
    absent = party(screen.viewer).exclude(id__in=order.by_id if order else [])
    return {"order": order, "absent": by_name(absent)}


TABLE = {"turn": Part("turns/strip.html", "turnmarker", context=_for_the_table)}
PANEL = {"turn": Part("turns/strip.html", "turnmarker fight fighter character", context=_for_the_gm)}
OWN_ORDER = {"scene": Part("turns/own_order.html", "fight fighter character", context=_own_order)}
