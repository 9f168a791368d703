"""This process's open streams, and delivery to them in the journal's order."""

import logging
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field

from campaigns.live import messages
from campaigns.live.outlet import Outlet
from campaigns.models import Entry

LONGEST_GAP = 200

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Subscription:
    listener: messages.Listener
    outlet: Outlet
    seq: int  # the last entry dealt with, whether or not this listener could see it
    open: bool = True

    def end(self) -> None:
        self.open = False
        self.outlet.loop.call_soon_threadsafe(self.outlet.end)


@dataclass
class _Channel:
    # Replaced and never changed, so that readers need no lock.
    subscriptions: tuple[Subscription, ...] = ()
    delivering: threading.Lock = field(default_factory=threading.Lock)


_channels: dict[str, _Channel] = {}
_registering = threading.Lock()


def add(campaign_id: str, subscription: Subscription) -> None:
    with _registering:
        _channels.setdefault(campaign_id, _Channel()).subscriptions += (subscription,)


def remove(campaign_id: str, subscription: Subscription) -> None:
    with _registering:
        channel = _channels[campaign_id]
        channel.subscriptions = tuple(other for other in channel.subscriptions if other is not subscription)
        if not channel.subscriptions:
            del _channels[campaign_id]


def of(campaign_id: str) -> list[Subscription]:
    channel = _channels.get(campaign_id)
    return [subscription for subscription in channel.subscriptions if subscription.open] if channel else []


def end(campaign_id: str) -> None:
    for subscription in of(campaign_id):
        subscription.end()


def end_all() -> None:
    for campaign_id in list(_channels):
        end(campaign_id)


def tell_gms(campaign_id: str, topic: str) -> None:
    event = messages.stale_event(topic)
    _send([(each.outlet, event) for each in of(campaign_id) if each.listener.viewer.is_gm])


def advance(campaign_id: str, latest: messages.Rendering | None = None) -> None:
    """Brings each stream up to `latest`, or to the journal's end. On any fault they reconnect instead."""
    if (channel := _channels.get(campaign_id)) is None:
        return
    with channel.delivering:
        if not (subscriptions := of(campaign_id)):
            return
        try:
            for rendering in _owed(campaign_id, min(each.seq for each in subscriptions), latest):
                _deliver(rendering, subscriptions)
        except Exception:
            log.exception("Could not deliver a journal entry; its streams will reconnect")
            end(campaign_id)


def _owed(campaign_id: str, after: int, latest: messages.Rendering | None) -> Iterable[messages.Rendering]:
    if latest and latest.entry.seq <= after + 1:
        return [latest]
    journal = Entry.objects.filter(campaign_id=campaign_id, seq__gt=after).select_related("campaign", "seat")
    entries = list(journal.order_by("seq")[:LONGEST_GAP])
    if len(entries) == LONGEST_GAP:
        end(campaign_id)
        return []
    return map(messages.Rendering, entries)


def _deliver(rendering: messages.Rendering, subscriptions: list[Subscription]) -> None:
    events = []
    for subscription in subscriptions:
        if not subscription.open or subscription.seq >= rendering.entry.seq:
            continue
        subscription.seq = rendering.entry.seq
        if rendering.reauthorise:
            subscription.end()
        elif event := rendering.event(subscription.listener):
            events.append((subscription.outlet, event))
    _send(events)


def _send(events: list[tuple[Outlet, bytes]]) -> None:
    """Wakes the event loop once for the whole table."""

    def put_all() -> None:
        for outlet, event in events:
            outlet.put(event)

    if events:
        events[0][0].loop.call_soon_threadsafe(put_all)
