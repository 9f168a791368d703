from django.apps import AppConfig

from campaigns.journal.facts import register


class RollsConfig(AppConfig):
    name = "rolls"

    def ready(self) -> None:
        from rolls import loose, secrecy

        register(*loose.FACTS, *secrecy.FACTS)
