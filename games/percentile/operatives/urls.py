from django.urls import URLPattern, URLResolver, include, path

from games.percentile.operatives import list_views, views

_of_a_character = [
    path("stat/<slug:name>", views.set_stat, name="set-stat"),
    path("feature/<slug:name>", views.set_feature, name="set-feature"),
    path("detail/<slug:field>", views.set_detail, name="set-detail"),
    path("mark/<slug:rating_id>", views.set_mark, name="set-mark"),
    path("skill", views.add_skill, name="add-skill"),
    path("skill/<slug:rating_id>", views.set_rating, name="set-rating"),
    path("skill/<slug:rating_id>/name", views.rename_skill, name="rename-skill"),
    path("skill/<slug:rating_id>/remove", views.remove_skill, name="remove-skill"),
    path("training", views.add_training, name="add-training"),
    path("training/<slug:training_id>/remove", views.remove_training, name="remove-training"),
    path("bond/<slug:bond_id>", list_views.step_bond, name="step-bond"),
    path("reload/<slug:weapon_id>", list_views.reload, name="reload"),
    path("list/<slug:list_name>", list_views.add, name="add-line"),
    path("list/<slug:list_name>/<slug:row_id>/remove", list_views.remove, name="remove-line"),
    path("list/<slug:list_name>/<slug:row_id>/<slug:field>", list_views.change, name="change-line"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
]
