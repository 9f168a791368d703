from django.urls import URLPattern, URLResolver, include, path

from games.percentile.skills import skill_list_views, views

_of_a_character = [
    path("roll", views.roll, name="roll"),
    path("gains", views.roll_own_gains, name="roll-own-gains"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("task/call", views.call_for, name="call-for"),
    path("task/secret", views.roll_in_secret, name="roll-in-secret"),
    path("task/judge", views.judge, name="judge"),
    path("oppose", views.oppose, name="oppose"),
    path("improve", views.end_session, name="improve"),
    path("gains", views.roll_remaining_gains, name="roll-remaining-gains"),
    path("skill-list/add", skill_list_views.add, name="add-listing"),
    path("skill-list/change", skill_list_views.change, name="change-listing"),
]
