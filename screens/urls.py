from django.urls import URLPattern, URLResolver, path

from screens import moments
from screens.away import urls as away
from screens.case import urls as case
from screens.discord import urls as discord
from screens.notebook import urls as notebook
from screens.screen import screen_paths
from screens.transfer import urls as transfer
from screens.views import dialogs, home, pages, rules

site_patterns = [
    path("", home.home, name="home"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("dialogs", dialogs.dialogs, name="dialogs"),
    *screen_paths("tv/<slug:token>/", pages.display, "display"),
    path("tv/<slug:token>/stream", pages.display_stream, name="display-stream"),
    path("tv/<slug:token>/portrait/<slug:file_id>", pages.display_portrait, name="display-portrait"),
    *away.site_patterns,
    *case.site_patterns,
    *transfer.site_patterns,
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("", pages.campaign, name="campaign"),
    *screen_paths("s/<slug:character_id>/", pages.sheet, "sheet"),
    path("s/<slug:character_id>/edit/", pages.edit, name="edit"),
    path("s/<slug:character_id>/go-on", moments.go_on, name="go-on"),
    *screen_paths("panel/", pages.panel, "panel"),
    *screen_paths("lobby/", pages.lobby, "lobby"),
    *screen_paths("recap/", pages.recap, "recap"),
    *notebook.campaign_patterns,
    *away.campaign_patterns,
    *case.campaign_patterns,
    *discord.campaign_patterns,
    *transfer.campaign_patterns,
]
