from django.apps import AppConfig

from campaigns.journal.facts import register


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from sheets import awards, facts

        register(*awards.FACTS, *facts.FACTS)
