from django.contrib import admin
from django.urls import include, path

from campaigns import urls as campaigns
from fieldsheet.health import healthz

urlpatterns = [
    path("c/<slug:campaign_id>/", include([*campaigns.campaign_patterns])),
    *campaigns.site_patterns,
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
]

handler400 = "campaigns.views.errors.bad_request"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
