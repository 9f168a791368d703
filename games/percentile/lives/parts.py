"""The parts of the sheet and the panel about the fallen, their successors and the chart of a life."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.percentile.combat import able, injury_parts
from games.percentile.lives import fallen
from games.percentile.lives.chart import Chart
from games.percentile.lives.life import life_of
from screens.panel import Panel
from screens.screen import Part, Screen
from screens.sheet import Sheet
from sheets.access import by_name, living, party
from sheets.characters import claimable
from sheets.models.operative import DETAIL_LENGTH


def _memorial(screen: Screen) -> dict[str, Any]:
    return {"fallen": fallen.remembered(screen.viewer)}


def _farewell(screen: Sheet) -> dict[str, Any]:
    viewer = screen.viewer
    return {
        "longest": DETAIL_LENGTH,
        "others": [] if viewer.is_gm else by_name(living(viewer, party(viewer))),
        "offered": [] if viewer.is_gm else by_name(claimable(screen.campaign)),
    }


def _mourned(screen: Panel) -> dict[str, Any]:
    """They stay under the party for the evening, and for as long as their player has nobody to play."""
    if not (remembered := fallen.remembered(screen.viewer)):
        return {}
    seated = {each.seat_id for each in screen.party} | {None, screen.viewer.seat_id}
    conditions = able.conditions_of([each.character for each in remembered])
    rows = [
        (each, injury_parts.care_for(each.character, conditions[each.character.id]))
        for each in remembered
        if not each.character.retired
        and (each.session == screen.campaign.session_number or each.character.seat_id not in seated)
    ]
    return {"rows": rows}


def _successors(screen: Panel) -> dict[str, Any]:
    return {
        "held": [each for each in screen.characters if each.held_ready],
        "offered": by_name(claimable(screen.campaign)),
    }


_MEMORIAL = Part("percentile/lives/memorial.html", "journal", context=_memorial)
_LIFE = "percentile/lives/life.html"
SHEET = {
    "memorial": _MEMORIAL,
    "farewell": Part(
        "percentile/lives/farewell.html",
        "journal",
        dialog=_("In memory of {screen.character.name}"),
        context=_farewell,
    ),
    "life": Part(
        _LIFE,
        "character:{id} resource:{id} operative:{id} bond:{id} rating:{id} gamesession campaign",
        dialog=_("A life at a glance"),
        context=lambda screen: {"chart": Chart(life_of(screen.viewer, screen.character))},
    ),
}
PANEL = {
    "memorial": _MEMORIAL,
    "mourned": Part(
        "percentile/lives/mourned.html", "character condition operative seat gamesession", context=_mourned
    ),
    "successors": Part(
        "percentile/lives/successors.html", "character resource", dialog=_("Successors"), context=_successors
    ),
}
