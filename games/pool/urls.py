from django.urls import path

from games.pool.challenges import urls as challenges
from games.pool.characters import making
from games.pool.universe import editor_views, importing
from screens.screen import screen_paths

campaign_patterns = [
    *challenges.campaign_patterns,
    path("new-character/", making.new_character, name="new-character"),
    path("make-character", making.make_character, name="make-character"),
    path("s/<slug:character_id>/competence", making.set_competence, name="set-competence"),
    *screen_paths("universe/", editor_views.editor, "universe"),
    path("universe/preview", editor_views.preview, name="preview-table"),
    path("universe/settings", editor_views.save_settings, name="save-universe-settings"),
    path("universe/resource", editor_views.save_resource, name="save-universe-resource"),
    path("universe/skill", editor_views.save_skill, name="save-universe-skill"),
    path("universe/simple", editor_views.save_simple_table, name="save-simple-table"),
    path("universe/export", editor_views.export, name="export-universe"),
    path("universe/import/", importing.review_file, name="review-universe"),
    path("universe/replace", importing.replace_universe, name="replace-universe"),
]
