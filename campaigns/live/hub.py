"""What the rest of the program calls to keep browsers up to date."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from campaigns.live import messages, presence, relay, subscriptions
from campaigns.live.outlet import SCOPE_KEY, Outlet
from campaigns.models import Entry

READY = b"event: ready\ndata:\n\n"
# A compressor or a proxy that buffers would hold events back.
UNBUFFERED = {
    "Cache-Control": "no-store, no-transform",
    "Content-Encoding": "identity",
    "X-Accel-Buffering": "no",
}


def announce(entry: Entry) -> None:
    """Call inside the transaction that writes the entry."""
    relay.tell_others("entry", entry.campaign_id)


def publish(rendering: messages.Rendering) -> None:
    """Delivers once the entry is committed. Never raises: the change is saved, whatever happens here."""
    transaction.on_commit(lambda: subscriptions.advance(rendering.entry.campaign_id, rendering))


def nudge(campaign_id: str, topic: str) -> None:
    """Tells the GM's pages that something outside the journal has changed."""
    relay.tell_others("nudge", campaign_id, topic)
    transaction.on_commit(lambda: subscriptions.tell_gms(campaign_id, topic))


def close_campaign(campaign_id: str) -> None:
    relay.tell_others("close", campaign_id)
    transaction.on_commit(lambda: subscriptions.end(campaign_id))


def stream(request: HttpRequest, listener: messages.Listener, cursor: str) -> HttpResponse:
    """What the listener missed. Under `fieldsheet serve` the response then stays open for what follows."""
    campaign = listener.viewer.campaign
    if outlet := request.META.get("asgi.scope", {}).get(SCOPE_KEY):
        _subscribe(listener, outlet)
    replay = messages.catch_up(listener, cursor, campaign.last_seq)
    return HttpResponse(replay + READY, content_type="text/event-stream", headers=UNBUFFERED)


def _subscribe(listener: messages.Listener, outlet: Outlet) -> None:
    campaign, seat = listener.viewer.campaign, listener.viewer.seat
    # It starts from the entry at which it was authorised, so one that withdraws the right cannot be missed.
    subscription = subscriptions.Subscription(listener, outlet, campaign.last_seq)

    def unsubscribe() -> None:
        subscriptions.remove(campaign.pk, subscription)
        if seat:
            presence.count_stream(campaign.pk, seat.pk, -1)

    if seat:
        presence.count_stream(campaign.pk, seat.pk, +1)
    subscriptions.add(campaign.pk, subscription)
    outlet.unsubscribe = unsubscribe
    subscriptions.advance(campaign.pk)
