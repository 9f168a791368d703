from django.urls import URLPattern, URLResolver, include, path, re_path

from rolls.turns import views

_of_a_character = [
    path("scene", views.set_in_scene, name="set-in-scene"),
    path("turn", views.give_turn, name="give-turn"),
    path("shift", views.shift, name="shift-turn"),
    path("wait", views.wait, name="wait"),
    path("step-in", views.step_in, name="step-in"),
    re_path(r"^as-foe/(?P<field>alias|hidden)$", views.disguise, name="disguise"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("turns/start", views.start, name="start-turns"),
    path("turns/end", views.end, name="end-turns"),
    path("turns/next", views.next_turn, name="next-turn"),
    path("turns/back", views.back, name="turn-back"),
]
