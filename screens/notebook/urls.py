from django.urls import path, re_path

from screens.notebook import views

campaign_patterns = [
    path("case-file", views.open_case_file, name="open-case-file"),
    path("operations", views.add_operation, name="add-operation"),
    path("operations/play", views.play_operation, name="play-operation"),
    path("operation/<slug:operation_id>/name", views.rename_operation, name="rename-operation"),
    path("operation/<slug:operation_id>/delete", views.discard_operation, name="discard-operation"),
    path("case-notes", views.add_note, name="add-case-note"),
    re_path(r"^case-note/(?P<note_id>[a-z]{12})$", views.save_note, name="save-case-note"),
    path("case-note/<slug:note_id>/title", views.change_note, name="change-case-note"),
    path("case-note/<slug:note_id>/delete", views.discard_note, name="discard-case-note"),
    path("party-page", views.save_party_page, name="save-party-page"),
    path("recap/<int:number>/operation", views.file_session, name="file-session"),
    path("recap/<int:number>/previously", views.save_previously, name="save-previously"),
    path("recap/<int:number>/told", views.tell_previously, name="tell-previously"),
    path("recap/<int:number>/read", views.put_recap_away, name="put-recap-away"),
]
