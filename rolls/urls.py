from django.urls import URLPattern, URLResolver, path

from rolls import views

campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/loose", views.roll_loose, name="roll-loose"),
    path("s/<slug:character_id>/answer/<slug:ask_id>", views.answer, name="answer"),
    path("loose", views.roll_loose, name="roll-loose-at-table"),
    path("call/<slug:entry_id>/close", views.close_call, name="close-call"),
    path("reveal/<slug:entry_id>", views.reveal, name="reveal"),
]
