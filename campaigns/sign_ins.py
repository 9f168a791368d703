"""Django's sessions and accounts, read with prepared queries. The settings name this module for both."""

from copy import deepcopy
from functools import lru_cache
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.utils import timezone

from campaigns.models import Device, User
from campaigns.prepared import prepared

_sessions = prepared(Device, "t.session_key = %s")
_active_users = prepared(User, "t.id = %s AND t.is_active")


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Device]:
        return Device

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        device: Any = super().create_model_instance(data)
        device.user_id = data.get(SESSION_KEY)
        return device

    def load(self) -> dict[str, Any]:
        for session in _sessions(self.session_key):
            if session.expire_date > timezone.now():
                return deepcopy(_decoded(session.session_data))
        return super().load()


@lru_cache(maxsize=1024)
def _decoded(stored: str) -> dict[str, Any]:
    """The row is read for every request. While it stays the same, its signature need not be checked again."""
    return SessionStore().decode(stored)


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(iter(_active_users(user_id)), None)
