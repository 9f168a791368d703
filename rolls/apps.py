from django.apps import AppConfig


class RollsConfig(AppConfig):
    name = "rolls"

    def ready(self) -> None:
        from fieldsheet import urls  # noqa: F401  (its views bring in every kind of entry and call)
