from django.urls import URLPattern, URLResolver, include, path

from games.percentile.lore import views

_on_a_sheet = [
    path("take-back", views.take_back, name="take-lore-back"),
    path("study", views.study, name="study-lore"),
    path("use", views.use_ritual, name="use-ritual"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("lore/new", views.write_lore, name="write-lore"),
    path("lore/examples", views.add_examples, name="add-example-lore"),
    path("lore/<slug:lore_id>/change", views.change_lore, name="change-lore"),
    path("lore/<slug:lore_id>/delete", views.delete_lore, name="delete-lore"),
    path("lore/<slug:lore_id>/hand-over", views.hand_over, name="hand-lore-over"),
    path("s/<slug:character_id>/lore/<slug:held_id>/", include(_on_a_sheet)),
]
