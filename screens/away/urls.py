from django.urls import path

from screens.away import views

site_patterns = [path("service-worker.js", views.service_worker, name="service-worker")]
campaign_patterns = [
    path("export/take-home/<slug:character_id>", views.file, name="take-home"),
    path("s/<slug:character_id>/kept", views.kept_copy, name="kept-copy"),
]
