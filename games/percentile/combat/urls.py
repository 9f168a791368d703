from django.urls import URLPattern, URLResolver, include, path

from games.percentile.combat import views

_of_a_character = [
    path("attack/<slug:weapon_id>", views.attack, name="attack"),
    path("damage/<slug:entry_id>", views.roll_damage, name="roll-damage"),
    path("hit/<slug:entry_id>", views.apply_damage, name="apply-damage"),
    path("hit", views.take_hit, name="take-hit"),
    path("first-aid", views.first_aid, name="first-aid"),
    path("rest", views.rest, name="rest"),
    path("exhaust", views.exhaust, name="exhaust"),
    path("sleep", views.sleep, name="sleep"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("damage-aside", views.put_damage_aside, name="put-damage-aside"),
]
