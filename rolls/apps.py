from django.apps import AppConfig

from campaigns.journal.facts import register


class RollsConfig(AppConfig):
    name = "rolls"

    def ready(self) -> None:
        from rolls import calls, loose, secrecy
        from rolls.turns import facts

        register(*calls.FACTS, *loose.FACTS, *secrecy.FACTS, *facts.FACTS)
