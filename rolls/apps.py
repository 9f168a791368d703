from django.apps import AppConfig

from campaigns.journal.facts import register


class RollsConfig(AppConfig):
    name = "rolls"

    def ready(self) -> None:
        from campaigns.journal.writing import WATCHERS
        from rolls import calls, loose, secrecy
        from rolls.turns import facts, marker

        register(*calls.FACTS, *loose.FACTS, *secrecy.FACTS, *facts.FACTS)
        WATCHERS.append(marker.WATCHER)
