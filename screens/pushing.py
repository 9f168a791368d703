"""What the live stream sends at once to each kind of page."""

from collections.abc import Iterable

from campaigns.journal.item import Item
from campaigns.live.messages import PUSHERS
from screens.panel import Panel
from screens.sheet import Sheet


def _push_to_sheet(item: Item, character_id: str) -> Iterable[str]:
    viewer = item.viewer
    if character_id not in item.entry.names or not viewer.plays(character_id):
        return ()
    return viewer.campaign.played.sheet(viewer, character_id).pushed(item)


def _push_to_panel(item: Item, _: str) -> Iterable[str]:
    return item.viewer.campaign.played.panel(item.viewer).pushed(item) if item.viewer.is_gm else ()


PUSHERS.update({Sheet.name: _push_to_sheet, Panel.name: _push_to_panel})
