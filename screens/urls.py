from django.urls import URLPattern, path

from campaigns.access import View
from screens.views import home, pages


def screen_paths(route: str, view: View, name: str) -> list[URLPattern]:
    """A screen's page, and its parts beneath it."""
    return [path(route, view, name=name), path(f"{route}part/<slug:part>", view, name=f"{name}-part")]


site_patterns = [
    path("", home.home, name="home"),
    *screen_paths("tv/<slug:token>/", pages.display, "display"),
    path("tv/<slug:token>/stream", pages.display_stream, name="display-stream"),
]
campaign_patterns = [
    path("", pages.campaign, name="campaign"),
    *screen_paths("s/<slug:character_id>/", pages.sheet, "sheet"),
    path("s/<slug:character_id>/edit/", pages.edit, name="edit"),
    *screen_paths("panel/", pages.panel, "panel"),
    *screen_paths("lobby/", pages.lobby, "lobby"),
    path("recap/", pages.recap, name="recap"),
]
