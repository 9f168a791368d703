from django.apps import AppConfig
from django.utils import translation

from campaigns import games
from rules import language


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        language.use(translation.gettext, translation.ngettext)
        games.installed()
