from django.urls import URLPattern, URLResolver, include, path

from screens.case import views

_on_a_handout = [
    path("upload", views.change, name="change-handout"),
    path("delete", views.delete, name="delete-handout"),
    path("show", views.show, name="show-handout"),
    path("take-back", views.take_back, name="take-handout-back"),
    path("tv", views.set_on_tv, name="set-handout-on-tv"),
    path("judge", views.judge, name="judge-clue"),
    path("lift/<slug:key>", views.lift, name="lift-passage"),
    path("black-out/<slug:key>", views.black_out, name="black-out-passage"),
]
_on_a_sheet = [
    path("pass-note", views.pass_note, name="pass-note"),
    path("handouts/noticed", views.notice_all, name="notice-handouts"),
    path("handout/<slug:handout_id>/read", views.mark_read, name="read-handout"),
    path("handout/<slug:handout_id>/share", views.share, name="share-handout"),
]

site_patterns = [
    path("tv/<slug:token>/attachment/<slug:attachment_id>", views.attachment_on_tv, name="attachment-on-tv"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("handouts/upload", views.make, name="make-handout"),
    path("handout/<slug:handout_id>/", include(_on_a_handout)),
    path("attachment/<slug:attachment_id>", views.attachment, name="attachment"),
    path("s/<slug:character_id>/", include(_on_a_sheet)),
]
