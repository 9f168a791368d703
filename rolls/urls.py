from django.urls import URLPattern, URLResolver, path

from rolls.percentile import urls as percentile
from rolls.pool import urls as pool
from rolls.views import shared

campaign_patterns: list[URLPattern | URLResolver] = [
    *percentile.campaign_patterns,
    *pool.campaign_patterns,
    path("s/<slug:character_id>/loose", shared.roll_loose, name="roll-loose"),
    path("s/<slug:character_id>/answer/<slug:ask_id>", shared.answer, name="answer"),
    path("loose", shared.roll_loose, name="roll-loose-at-table"),
    path("call/<slug:entry_id>/close", shared.close_call, name="close-call"),
    path("reveal/<slug:entry_id>", shared.reveal, name="reveal"),
]
