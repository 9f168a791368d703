"""Accounts, and the links that make them or sign them in."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import SignInLink, User, new_id
from rules.errors import Refused

Purpose = SignInLink.Purpose
_LIFETIMES = {
    Purpose.OWNER: timedelta(days=7),
    Purpose.GM: timedelta(days=7),
    Purpose.DEVICE: timedelta(minutes=15),
    Purpose.DEMO: timedelta(days=365),
}
# How long a browser whose reply was lost may send the same form again.
_SECOND_TAP = timedelta(minutes=15)


def _spent() -> Refused:
    return Refused(_("This link has been used or is too old. Ask for a new one, or sign in another way."))


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def new_user(name: str, **rights: bool) -> User:
    return User.objects.create_user(f"guest-{new_id()}", email=None, password=None, name=name, **rights)


def guest(name: str, browser_key: str) -> User:
    """A second tap gets the account that the first one made, and so its seat."""
    user, _created = User.objects.get_or_create(
        username=f"guest-{_hashed(f'{browser_key} {name}')[:32]}",
        defaults={"name": name, "password": make_password(None)},
    )
    is_fresh = user.is_active and timezone.now() - user.date_joined < _SECOND_TAP
    return user if is_fresh else new_user(name)


def new_link(purpose: Purpose, user: User | None = None, destination: str = "/") -> str:
    token = secrets.token_urlsafe(18)
    SignInLink.objects.filter(expires__lt=timezone.now()).delete()
    SignInLink.objects.create(
        token_hash=_hashed(token),
        purpose=purpose,
        user=user,
        destination=destination,
        expires=timezone.now() + _LIFETIMES[purpose],
    )
    return reverse("link", args=[token])


def _owner() -> User | None:
    return User.objects.filter(is_superuser=True, is_active=True).order_by("id").first()


def has_owner() -> bool:
    return _owner() is not None


def owner_link() -> str:
    return new_link(Purpose.OWNER, _owner())


def find_link(token: str, browser_key: str) -> SignInLink:
    link = SignInLink.objects.filter(token_hash=_hashed(token), expires__gt=timezone.now()).first()
    if (
        link is None
        or link.used_by not in ("", browser_key)
        or (link.purpose == Purpose.DEMO and not settings.DEMO)
        or (link.user and not link.user.is_active)
    ):
        raise _spent()
    return link


@transaction.atomic
def use_link(link: SignInLink, name: str, present: User | None, browser_key: str) -> User:
    """The account to sign in. The link is spent, except for a second tap in the same browser."""
    locked = SignInLink.objects.select_for_update().filter(id=link.id, used_by__in=["", browser_key]).first()
    if locked is None:
        raise _spent()
    user = _account_for(locked, name, present)
    if link.purpose == Purpose.OWNER:
        SignInLink.objects.filter(purpose=Purpose.OWNER).exclude(id=link.id).delete()
    if link.purpose != Purpose.DEMO and not locked.used_by:
        locked.user, locked.used_by, locked.expires = user, browser_key, timezone.now() + _SECOND_TAP
        locked.save()
    return user


def set_password(user: User, username: str, password: str) -> None:
    if User.objects.filter(username=username).exclude(id=user.id).exists():
        raise Refused(_("That username is taken."), "username")
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refused(error.messages[0], "password") from None
    user.username = username
    user.set_password(password)
    user.save()


def _account_for(link: SignInLink, name: str, present: User | None) -> User:
    """An invited GM who is already signed in keeps their account and its seats."""
    if link.user:
        return link.user
    if link.purpose == Purpose.OWNER:
        return new_user(name, may_run_games=True, is_staff=True, is_superuser=True)
    user = present or new_user(name)
    user.name, user.may_run_games = name, True
    user.save(update_fields=["name", "may_run_games"])
    return user
