"""What the live stream sends at once to each kind of page."""

from collections.abc import Iterator

from django.http import Http404

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.item import Item
from campaigns.journal.kinds import visible_changes
from campaigns.live.messages import PUSHERS, WALL_NEWS
from campaigns.models import Audience, Entry, Seat
from campaigns.prepared import prepared
from campaigns.viewer import Viewer
from screens.panel import Panel
from screens.screen import Screen
from screens.sheet import Sheet
from sheets.models import Character

_seats = prepared(Seat, "t.id = %s", joined=("campaign",))


def _push_to_sheet(item: Item, character_id: str) -> Iterator[str]:
    viewer, sheet = item.viewer, item.viewer.campaign.played.sheet
    if not viewer.plays(character_id):
        return
    if character_id in item.entry.names:
        yield from sheet(viewer, character_id).pushed(item)
    own = viewer.owned | {character_id}  # a sheet also tells of what waits on its player's others
    changes = [change for change in visible_changes(item.entry, viewer) if change["subject"] in own]
    yield from _parts_sent(sheet, viewer, changes, character_id)


def _push_to_panel(item: Item, _: str) -> Iterator[str]:
    viewer, panel = item.viewer, item.viewer.campaign.played.panel
    if viewer.is_gm:
        yield from panel(viewer).pushed(item)
        yield from _parts_sent(panel, viewer, item.entry.changes)


def _parts_sent(kind: type[Screen], viewer: Viewer, changes: list[Change], subject_id: str = "") -> list[str]:
    names = [name for name, part in kind.parts.items() for row in part.sent_on if changes_to(row, changes)]
    if not names:
        return []
    # A stream's viewer is as old as the stream, and a whole part may show the campaign or the seat.
    [seat] = _seats(viewer.seat_id)
    screen = kind(Viewer(seat.campaign, seat), subject_id)
    try:
        return [screen.part(name) for name in dict.fromkeys(names)]
    except Http404:  # its character has gone since, and this page is catching up
        return []


def _changes_a_face(entry: Entry) -> bool:
    """Or the name beneath it, of somebody who is played."""
    changed = {change["id"] for change in changes_to(Character, entry.changes)}
    if not changed or entry.audience == Audience.GM:
        return False
    return Character.objects.filter(id__in=changed).exclude(seat=None).exists()


WALL_NEWS.append(_changes_a_face)
PUSHERS.update({Sheet.name: _push_to_sheet, Panel.name: _push_to_panel})
