from django.urls import URLPattern, URLResolver, include, path, re_path

from sheets.views import awards, characters, notes, portraits

_of_a_character = [
    path("claim", characters.claim, name="claim"),
    path("seat", characters.hand_over, name="hand-over"),
    path("retire", characters.retire, name="retire"),
    re_path(r"^(?P<field>name|profession)$", characters.rename, name="rename"),
    path("colour", characters.set_colour, name="set-colour"),
    path("portrait/upload", portraits.upload, name="upload-portrait"),
    path("portrait/remove", portraits.remove, name="remove-portrait"),
    path("resource", characters.change_resource, name="change-resource"),
    path("maximum", characters.set_maximum, name="set-maximum"),
    path("note", notes.save, name="save-note"),
    path("gm-note", notes.save_gm_note, name="save-gm-note"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("portrait/<slug:file_id>", portraits.fetch, name="portrait"),
    path("award", awards.award, name="award"),
    path("gm-note", notes.save_gm_note, name="save-campaign-note"),
    path("note-copy/<slug:copy_id>", notes.settle_copy, name="settle-copy"),
]
