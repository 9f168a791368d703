from datetime import UTC, datetime, timedelta
from functools import cached_property
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.utils import timezone
from django.utils.module_loading import import_string

RENEWAL = timedelta(minutes=15)  # how often a sign-in's use is noted


class Device(AbstractBaseSession):
    """One browser's sign-in: Django's session, with its account in a column so that it can be listed."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="devices")

    @classmethod
    def get_session_store_class(cls) -> Any:
        return import_string(f"{settings.SESSION_ENGINE}.SessionStore")

    @cached_property
    def _data(self) -> dict[str, Any]:
        return self.get_decoded()

    @property
    def tag(self) -> str:
        """Names it in pages, which must never show its key. The two sign-ins of a double tap share one."""
        source = self._data.get("browser_key") or self.session_key
        return sha256(f"{self.user_id} {source}".encode()).hexdigest()[:16]

    @property
    def make(self) -> str:
        """Such as "iPhone · Safari". Empty if its browser has not said."""
        return self._data.get("make", "")

    @property
    def signed_in(self) -> datetime | None:
        return datetime.fromtimestamp(self._data["since"], UTC) if "since" in self._data else None

    @property
    def last_used(self) -> datetime:
        return self.expire_date - timedelta(seconds=settings.SESSION_COOKIE_AGE)

    @property
    def used_just_now(self) -> bool:
        return timezone.now() - self.last_used < RENEWAL
