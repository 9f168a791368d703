from django.apps import AppConfig
from django.core.checks import register

from campaigns.journal import facts


class ScreensConfig(AppConfig):
    name = "screens"

    def ready(self) -> None:
        from screens import pushing  # noqa: F401  (tells the stream what each page needs)
        from screens.case import facts as case
        from screens.checks import watched_topics_exist
        from screens.greeting import RecapRead
        from screens.moments import MomentSeen
        from sheets import case_notes

        facts.register(*case.FACTS, *case_notes.FACTS, RecapRead, MomentSeen)
        register(watched_topics_exist)
