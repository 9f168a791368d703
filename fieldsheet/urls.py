from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import RedirectView

from campaigns import games
from campaigns import urls as campaigns
from fieldsheet.backups.views import download
from fieldsheet.health import healthz
from rolls import urls as rolls
from screens import urls as screens
from sheets import urls as sheets

_in_a_campaign = [
    *(path("", include(list(game.routes)), {"game": code}) for code, game in games.installed().items()),
    *rolls.campaign_patterns,
    *screens.campaign_patterns,
    *sheets.campaign_patterns,
    *campaigns.campaign_patterns,
]
# The admin's own sign-in form would be a way round the limit on guesses.
_to_sign_in = login_not_required(RedirectView.as_view(pattern_name="sign-in", query_string=True))

urlpatterns = [
    path("c/<slug:campaign_id>/", include(_in_a_campaign)),
    *campaigns.site_patterns,
    *screens.site_patterns,
    path("healthz", healthz, name="healthz"),
    path("backup/", download, name="backup"),
    path("admin/login/", _to_sign_in, name="admin-sign-in"),
    path("admin/", admin.site.urls),
]

handler400 = "campaigns.views.errors.bad_request"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
