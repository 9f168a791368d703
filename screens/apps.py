from django.apps import AppConfig


class ScreensConfig(AppConfig):
    name = "screens"

    def ready(self) -> None:
        from screens import pushing  # noqa: F401  (tells the stream what each page needs)
