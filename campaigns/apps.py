from django.apps import AppConfig
from django.utils import translation

from campaigns import games
from campaigns.journal.facts import register
from rules import language


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import operations, seat_facts
        from campaigns.journal import edits, undo

        language.use(translation.gettext, translation.ngettext, translation.pgettext)
        register(*edits.FACTS, *undo.FACTS, *seat_facts.FACTS, *operations.FACTS)
        for game in games.installed().values():
            register(*game.facts)
