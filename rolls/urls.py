from django.urls import URLPattern, URLResolver, path

from rolls import views
from rolls.turns import urls as turns

campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/loose", views.roll_loose, name="roll-loose"),
    path("s/<slug:character_id>/answer/<slug:ask_id>", views.answer, name="answer"),
    path("loose", views.roll_loose, name="roll-loose-at-table"),
    path("call/<slug:entry_id>/close", views.close_call, name="close-call"),
    path("reveal/<slug:entry_id>", views.reveal, name="reveal"),
    *turns.campaign_patterns,
]
