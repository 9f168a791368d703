"""Which seats have a page open. It lives in memory; workers tell each other through the relay."""

import threading
from collections import Counter

from campaigns.live import subscriptions

TOPIC = "presence"

_lock = threading.Lock()
_streams_here: Counter[tuple[str, str]] = Counter()
# Campaign, then seat, then the workers that hold a stream for it; this one is "".
_holders: dict[str, dict[str, set[str]]] = {}


def connected_seats(campaign_id: str) -> set[str]:
    with _lock:
        return set(_holders.get(campaign_id, ()))


def held_here() -> set[tuple[str, str]]:
    with _lock:
        return set(_streams_here)


def count_stream(campaign_id: str, seat_id: str, change: int) -> None:
    place = (campaign_id, seat_id)
    with _lock:
        _streams_here[place] += change
        _record("", campaign_id, seat_id, present=_streams_here[place] > 0)
        if not _streams_here[place]:
            del _streams_here[place]


def hear(worker: str, campaign_id: str, seat_id: str, present: bool) -> None:
    with _lock:
        _record(worker, campaign_id, seat_id, present)


def forget(worker: str) -> None:
    with _lock:
        for campaign_id, seats in list(_holders.items()):
            for seat_id in list(seats):
                _record(worker, campaign_id, seat_id, present=False)


def _record(worker: str, campaign_id: str, seat_id: str, present: bool) -> None:
    seats = _holders.setdefault(campaign_id, {})
    before = seats.pop(seat_id, set())
    after = before | {worker} if present else before - {worker}
    if after:
        seats[seat_id] = after
    if not seats:
        del _holders[campaign_id]
    if bool(before) != bool(after):
        subscriptions.tell_gms(campaign_id, TOPIC)
