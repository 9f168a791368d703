from django.urls import URLPattern, URLResolver, include, path

from games.percentile.foes import views

_of_an_npc = [
    path("copy", views.copy_npc, name="copy-npc"),
    path("bring-on-copy", views.bring_on_copy, name="bring-on-copy"),
    path("disguise", views.disguise_npc, name="disguise-npc"),
    path("keep", views.keep_npc, name="keep-npc"),
    path("delete", views.delete_npc, name="delete-npc"),
]
_of_an_encounter = [
    path("save", views.save_encounter, name="save-encounter"),
    path("start", views.start_encounter, name="start-encounter"),
    path("delete", views.delete_encounter, name="delete-encounter"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_an_npc)),
    path("npc", views.make_npc, name="make-npc"),
    path("npcs/bring-over", views.bring_npcs_over, name="bring-npcs-over"),
    path("npcs/delete-leftovers", views.delete_leftovers, name="delete-leftovers"),
    path("encounters/new", views.save_encounter, name="make-encounter"),
    path("encounters/<slug:encounter_id>/", include(_of_an_encounter)),
]
