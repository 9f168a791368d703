from django.urls import URLPattern, URLResolver, include, path

from games.percentile.sanity import views

_of_a_character = [
    path("san", views.test_sanity, name="test-sanity"),
    path("loss", views.take_loss, name="take-loss"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("task/san", views.call_for_sanity, name="call-for-sanity"),
]
