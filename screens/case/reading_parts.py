"""Handouts on a sheet and on the table display."""

from typing import TYPE_CHECKING, Any

from django.http import Http404

from screens.case import news
from screens.case.copies import Reader, copies, held_ids
from screens.screen import Part, Screen

if TYPE_CHECKING:
    from screens.sheet import Sheet

CHANGES = "kind:handout kind:passed-note"
ARRIVALS = f"{CHANGES} receipt:{{id}} gamesession campaign"
_LAID_OPEN = 3
_LISTED = 15


def _case(sheet: "Sheet") -> dict[str, Any]:
    reader = Reader.playing(sheet.character)
    ids = [] if sheet.character.is_npc else held_ids(sheet.campaign, reader)
    held = copies(reader, ids if sheet.asked("all") else ids[:_LISTED])
    return {
        "unread": news.unread_among(sheet.character, held),
        "open": held[:_LAID_OPEN],
        "filed": held[_LAID_OPEN:],
        "more": len(ids) - len(held),
    }


def _one(sheet: "Sheet") -> dict[str, Any]:
    held = copies(Reader.playing(sheet.character), [sheet.asked("id")])
    if not held or held[0].handout.campaign_id != sheet.campaign.id:
        raise Http404
    return {"copy": held[0]}


def _on_tv(display: Screen) -> dict[str, Any]:
    reader = Reader(tv=True)
    return {"copy": next(iter(copies(reader, held_ids(display.campaign, reader)[:1])), None)}


SHEET_PARTS = {
    "handouts": Part("case/held.html", f"{ARRIVALS} character:{{id}}", context=_case),
    "handout": Part("case/held.html#enlarged", CHANGES, dialog="{copy.title}", context=_one),
}
DISPLAY_PARTS = {"handout": Part("case/on_tv.html", CHANGES, context=_on_tv)}
