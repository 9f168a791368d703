"""Signing devices in, listing them, and shutting one out."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial

from django.contrib import auth
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from campaigns.browsers import browser_key, make_of
from campaigns.journal.draft import Draft
from campaigns.journal.writing import write_as
from campaigns.live import hub, presence
from campaigns.models import Audience, Device, Role, Seat, SeatHolder, SignInLink, User
from campaigns.seat_facts import DeviceSignedOut

_LONG_AGO = datetime.min.replace(tzinfo=UTC)  # the first release did not note when a device signed in


def sign_in(request: HttpRequest, user: User) -> None:
    key = browser_key(request)
    if request.user.is_authenticated and request.user != user:
        sign_out_here(request)
    auth.login(request, user)
    request.session.update({"browser_key": key, "make": make_of(request), "since": int(time.time())})
    request.session.save()
    for campaign_id in _campaigns_of(user.id):
        hub.nudge(campaign_id, presence.TOPIC)


def sign_out_here(request: HttpRequest) -> None:
    device = this_device(request)
    auth.logout(request)
    if device:
        _end_sign_in(device)


def this_device(request: HttpRequest) -> Device | None:
    return Device.objects.filter(session_key=request.session.session_key).first()


def _campaigns_of(user_id: int | None) -> list[str]:
    return list(SeatHolder.objects.filter(user=user_id).values_list("campaign", flat=True))


def _listed(devices: QuerySet[Device]) -> list[Device]:
    """Each once, in an order that use does not change: no row may move under a finger."""
    by_tag: dict[str, Device] = {}
    for device in devices.filter(expire_date__gt=timezone.now()).order_by("-expire_date"):
        by_tag.setdefault(device.tag, device)
    return sorted(by_tag.values(), key=lambda device: (device.signed_in or _LONG_AGO, device.tag))


def on_seat(seat: Seat) -> list[Device]:
    return _listed(Device.objects.filter(user__holdings__seat=seat))


def on_seats(seats: list[Seat]) -> list[tuple[Seat, list[Device]]]:
    holders = SeatHolder.objects.filter(seat__in=seats)
    seat_of: dict[int | None, str] = dict(holders.values_list("user", "seat"))
    devices = _listed(Device.objects.filter(user__in=seat_of))
    return [(seat, [each for each in devices if seat_of[each.user_id] == seat.id]) for seat in seats]


def of_person(user: User) -> list[Device]:
    """Their account's, and those that rejoined one of their seats under an account of their own."""
    sharing = SeatHolder.objects.filter(seat__holders__user=user).values_list("user", flat=True)
    return _listed(Device.objects.filter(user__in={user.id, *sharing}))


def tagged(devices: Iterable[Device], tag: str) -> Device | None:
    return next((device for device in devices if device.tag == tag), None)


@transaction.atomic
def _end_sign_in(device: Device) -> None:
    twins = [
        each.session_key for each in Device.objects.filter(user=device.user_id) if each.tag == device.tag
    ]
    Device.objects.filter(session_key__in=twins).delete()
    # A link that it made for another device, or has just used, would let it straight back in.
    links = SignInLink.objects.filter(user=device.user_id)
    links.filter(Q(purpose=SignInLink.Purpose.DEVICE) | ~Q(used_by="")).delete()
    for campaign_id in _campaigns_of(device.user_id):
        hub.close_campaign(campaign_id)  # every stream is authorised afresh


def shut_out(draft: Draft, seat: Seat, device: Device) -> None:
    """An account's last device takes the seat from the account, so that no password opens it again.

    That device stays signed in if it has other tables: nobody at this one may lock it out of those.
    """
    user = device.user
    assert user, "Only a device that is signed in is on a seat."
    is_last = all(each.tag == device.tag for each in _listed(user.devices.all()))
    if is_last:
        draft.remove(*seat.holders.filter(user=user))
    if not is_last or not (user.may_run_games or user.holdings.exists()):
        _end_sign_in(device)
    draft.record(DeviceSignedOut(name=seat.name), audience=Audience.GM)


def sign_out(user: User, device: Device) -> None:
    """One of `of_person(user)`."""
    if device.user_id == user.id:
        _end_sign_in(device)
        return
    for seat in list(_player_seats(user).filter(holders__user=device.user_id)):
        write_as(seat, partial(shut_out, seat=seat, device=device))


def sign_out_others(user: User, kept: Device | None) -> None:
    for device in _listed(user.devices.all()):
        if kept is None or device.tag != kept.tag:
            _end_sign_in(device)
    for seat in _player_seats(user):
        write_as(seat, partial(_keep_seat_for, user))


def _player_seats(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(holders__user=user, role=Role.PLAYER)


def _keep_seat_for(user: User, draft: Draft) -> None:
    if others := draft.seat.holders.exclude(user=user):
        draft.remove(*others)
        draft.record(DeviceSignedOut(name=draft.seat.name), audience=Audience.GM)
