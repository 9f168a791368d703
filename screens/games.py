"""The one place that picks between the two games."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.journal.item import Item
from campaigns.live.messages import PUSHERS
from campaigns.models import Campaign, Game
from games.percentile.panel import OperativePanel
from games.percentile.recap import OperativeRecap
from games.percentile.sheet import OperativeSheet
from games.pool.panel import PoolPanel
from games.pool.recap import PoolRecap
from games.pool.sheet import PoolSheet
from screens.panel import Panel
from screens.recap import Recap
from screens.sheet import Sheet


@dataclass(frozen=True)
class Screens:
    sheet: type[Sheet]
    panel: type[Panel]
    recap: type[Recap]


_SCREENS = {
    Game.PERCENTILE: Screens(OperativeSheet, OperativePanel, OperativeRecap),
    Game.POOL: Screens(PoolSheet, PoolPanel, PoolRecap),
}


def screens_of(campaign: Campaign) -> Screens:
    return _SCREENS[Game(campaign.game)]


def _push_to_sheet(item: Item, character_id: str) -> Iterable[str]:
    viewer = item.viewer
    if character_id not in item.entry.names or not viewer.plays(character_id):
        return ()
    return screens_of(viewer.campaign).sheet(viewer, character_id).pushed(item)


def _push_to_panel(item: Item, _: str) -> Iterable[str]:
    return screens_of(item.viewer.campaign).panel(item.viewer).pushed(item) if item.viewer.is_gm else ()


PUSHERS.update({Sheet.name: _push_to_sheet, Panel.name: _push_to_panel})
