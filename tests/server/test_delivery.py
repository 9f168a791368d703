"""The orders of events that a real server only meets by chance."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from campaigns import accounts, seats
from campaigns.live import hub, presence, subscriptions
from campaigns.live.messages import Listener, Rendering
from campaigns.live.outlet import MOST_WAITING_BYTES, SCOPE_KEY, Outlet
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from tests.server.table import entry_ids


class RecordingOutlet:
    loop = SimpleNamespace(call_soon_threadsafe=lambda call: call())

    def __init__(self):
        self.events, self.ended = [], False

    def put(self, event):
        self.events.append(event.decode())

    def end(self):
        self.ended = True


@pytest.fixture
def seat(db):
    return seats.start_campaign(accounts.new_user("Mara"), "Night shift", "percentile")


@pytest.fixture
def subscribe(seat, rf):
    """Opens a stream that was authorised when the journal was empty."""
    outlets = []

    def opened():
        outlets.append(RecordingOutlet())
        request = rf.get("/", **{"asgi.scope": {SCOPE_KEY: outlets[-1]}})
        hub.stream(request, Listener(Viewer(seat.campaign, seat), ""), "")
        return outlets[-1]

    yield opened
    for outlet in outlets:
        outlet.unsubscribe()
    assert not subscriptions.of(seat.campaign_id)
    assert not presence.connected_seats(seat.campaign_id)


def unpublished(seat, seq, changes=()):
    fields = {"kind": "edit", "audience": Audience.PUBLIC}
    return Entry.objects.create(
        campaign=seat.campaign, seat=seat, seq=seq, key=seq, changes=changes, **fields
    )


def deliver(entry):
    subscriptions.advance(entry.campaign_id, Rendering(entry))


def test_an_entry_that_overtakes_another_waits_its_turn(seat, subscribe):
    outlet = subscribe()
    first, second = unpublished(seat, 1), unpublished(seat, 2)
    deliver(second)
    deliver(first)
    assert entry_ids(outlet.events) == [first.id, second.id]


def test_an_entry_between_authorising_and_subscribing_is_delivered(seat, subscribe):
    entry = unpublished(seat, 1)
    assert entry_ids(subscribe().events) == [entry.id]


def test_a_change_of_access_between_authorising_and_subscribing_ends_the_stream(seat, subscribe):
    unpublished(seat, 1, [{"access": True}])
    unpublished(seat, 2)
    outlet = subscribe()
    assert (outlet.ended, outlet.events) == (True, [])


def test_a_long_gap_is_left_to_the_browsers_own_catching_up(seat, subscribe, monkeypatch):
    monkeypatch.setattr(subscriptions, "LONGEST_GAP", 3)
    outlet = subscribe()
    deliver([unpublished(seat, seq) for seq in range(1, 5)][-1])
    assert (outlet.ended, outlet.events) == (True, [])


def test_an_entry_that_cannot_be_rendered_ends_the_stream_and_raises_nothing(seat, subscribe):
    outlet = subscribe()
    deliver(unpublished(seat, 1, [{"not": "a change"}]))
    assert outlet.ended


def test_nothing_is_sent_before_the_commit(seat, subscribe, django_capture_on_commit_callbacks):
    outlet = subscribe()
    with django_capture_on_commit_callbacks(execute=True):
        hub.publish(Rendering(unpublished(seat, 1)))
        hub.nudge(seat.campaign_id, "rejoin")
        hub.close_campaign(seat.campaign_id)
        assert (outlet.ended, outlet.events) == (False, [])
    assert (outlet.ended, len(outlet.events)) == (True, 2)


def test_a_seat_is_connected_while_any_worker_holds_it(seat):
    presence.hear("one", seat.campaign_id, seat.id, present=True)
    presence.hear("two", seat.campaign_id, seat.id, present=True)
    presence.forget("one")
    assert presence.connected_seats(seat.campaign_id) == {seat.id}
    presence.hear("two", seat.campaign_id, seat.id, present=False)
    assert presence.connected_seats(seat.campaign_id) == set()


def test_without_the_server_a_stream_is_just_its_replay(seat, rf):
    response = hub.stream(rf.get("/"), Listener(Viewer(seat.campaign, seat), ""), "")
    assert response.content == b"event: ready\ndata:\n\n"


def test_a_reader_that_falls_far_behind_is_dropped():
    async def flood():
        outlet = Outlet()
        outlet.put(b"x" * MOST_WAITING_BYTES)
        outlet.put(b"x")
        at_the_limit = outlet.ended.is_set()
        outlet.put(b"x")
        return at_the_limit, outlet.ended.is_set()

    with ThreadPoolExecutor(1) as thread:  # this one may be running Playwright's loop
        assert thread.submit(asyncio.run, flood()).result() == (False, True)
