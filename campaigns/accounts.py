"""Accounts, and the links that make them or sign them in."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from campaigns.models import SignInLink, User, new_id
from rules.errors import Refused

Purpose = SignInLink.Purpose
_LIFETIMES = {
    Purpose.OWNER: timedelta(days=7),
    Purpose.GM: timedelta(days=7),
    Purpose.DEVICE: timedelta(minutes=15),
    Purpose.DEMO: timedelta(days=365),
}
_SPENT = "This link has been used or is too old. Ask for a new one, or sign in another way."


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def new_user(name: str, **rights: bool) -> User:
    return User.objects.create_user(f"guest-{new_id()}", email=None, password=None, name=name, **rights)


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


def find_link(token: str) -> SignInLink:
    link = SignInLink.objects.filter(token_hash=_hashed(token), expires__gt=timezone.now()).first()
    if (
        link is None
        or (link.purpose == Purpose.DEMO and not settings.DEMO)
        or (link.user and not link.user.is_active)
    ):
        raise Refused(_SPENT)
    return link


@transaction.atomic
def use_link(link: SignInLink, name: str, present: User | None) -> User:
    """The account to sign in. An invited GM who is already signed in keeps their account and its seats."""
    if link.purpose != Purpose.DEMO and not SignInLink.objects.filter(id=link.id).delete()[0]:
        raise Refused(_SPENT)
    if link.purpose == Purpose.OWNER:
        SignInLink.objects.filter(purpose=Purpose.OWNER).delete()
    if link.user:
        return link.user
    if link.purpose == Purpose.OWNER:
        return new_user(name, may_run_games=True, is_staff=True, is_superuser=True)
    user = present or new_user(name)
    user.name, user.may_run_games = name, True
    user.save(update_fields=["name", "may_run_games"])
    return user
