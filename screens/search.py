"""The parts that search the journal, on the sheet and on the panel."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404

from campaigns.journal.search import search
from screens.screen import Part, Screen
from sheets.access import by_name, playable


def _found(screen: Screen) -> dict[str, Any]:
    words, about = screen.asked("words"), screen.asked("about")
    if about and not screen.viewer.plays(about):
        raise Http404
    page = search(screen.viewer, words, about, screen.asked("before"))
    return {"page": page, "further_back": urlencode({"words": words, "about": about, "before": page.older})}


def _characters(screen: Screen) -> dict[str, Any]:
    """The party comes first."""
    characters = by_name(playable(screen.viewer))
    return {"characters": sorted(characters, key=lambda each: (each.is_npc, each.retired))}


PARTS = {
    "found": Part("journal/search.html#found", "journal", context=_found),
    "found-about": Part("journal/search.html#about", "character", context=_characters),
}
