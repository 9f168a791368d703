"""What the live stream sends at once to each kind of page."""

from collections.abc import Iterable

from campaigns.journal.changes import changes_to
from campaigns.journal.item import Item
from campaigns.live.messages import PUSHERS, WALL_NEWS
from campaigns.models import Audience, Entry
from screens.panel import Panel
from screens.sheet import Sheet
from sheets.models import Character


def _push_to_sheet(item: Item, character_id: str) -> Iterable[str]:
    viewer = item.viewer
    if character_id not in item.entry.names or not viewer.plays(character_id):
        return ()
    return viewer.campaign.played.sheet(viewer, character_id).pushed(item)


def _push_to_panel(item: Item, _: str) -> Iterable[str]:
    return item.viewer.campaign.played.panel(item.viewer).pushed(item) if item.viewer.is_gm else ()


def _changes_a_face(entry: Entry) -> bool:
    """Or the name beneath it, of somebody who is played."""
    changed = {change["id"] for change in changes_to(Character, entry.changes)}
    if not changed or entry.audience == Audience.GM:
        return False
    return Character.objects.filter(id__in=changed).exclude(seat=None).exists()


WALL_NEWS.append(_changes_a_face)
PUSHERS.update({Sheet.name: _push_to_sheet, Panel.name: _push_to_panel})
