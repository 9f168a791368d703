"""Django's sessions and accounts, read in one prepared query. The settings name this module for both."""

from contextvars import ContextVar
from copy import deepcopy
from functools import lru_cache
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.utils import timezone

from campaigns.models import Device, User
from campaigns.prepared import prepared

_devices = prepared(Device, "t.session_key = %s", joined=("user",))
# Django reads a request's session and then asks the backend for its account, without passing the request.
_read_along: ContextVar[User | None] = ContextVar("read_along", default=None)


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Device]:
        return Device

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        device: Any = super().create_model_instance(data)
        device.user_id = data.get(SESSION_KEY)
        return device

    def load(self) -> dict[str, Any]:
        _read_along.set(None)
        for device in _devices(self.session_key):
            if device.expire_date > timezone.now():
                _read_along.set(device.user)
                return deepcopy(_decoded(device.session_data))
        return super().load()


@lru_cache(maxsize=1024)
def _decoded(stored: str) -> dict[str, Any]:
    """The row is read for every request. While it stays the same, its signature need not be checked again."""
    return SessionStore().decode(stored)


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        user = _read_along.get()
        _read_along.set(None)  # so that it never outlasts its request
        if user is None or user.id != user_id:
            return super().get_user(user_id)
        return user if self.user_can_authenticate(user) else None
