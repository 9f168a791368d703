"""One group a table, and one message a roll, rendered once for each audience as the product does."""

from typing import Any

from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer

from campaigns.live.messages import Listener, Rendering
from campaigns.models import Role, Seat
from campaigns.viewer import Viewer


def broadcast(rendering: Rendering) -> None:
    """For a player's public roll, which is all that the baseline is asked to carry."""
    entry = rendering.entry
    (character_id,) = entry.names

    def html(seat: Seat, page: str, *owned: str) -> str:
        viewer = Viewer(entry.campaign, seat)
        viewer.owned = frozenset(owned)  # spares a query that the product does not make either
        return f"{entry.id}\n{rendering.html(Listener(viewer, page))}"

    texts = {
        entry.seat_id: html(entry.seat, f"sheet:{character_id}", character_id),
        Role.GM.value: html(Seat(role=Role.GM), "panel:"),
        Role.PLAYER.value: html(Seat(role=Role.PLAYER), "sheet:"),
    }
    async_to_sync(get_channel_layer().group_send)(entry.campaign_id, {"type": "roll", "texts": texts})


class TableConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        campaign_id = self.scope["url_route"]["kwargs"]["campaign_id"]
        held = Seat.objects.filter(campaign=campaign_id, holders__user=self.scope["user"].pk)
        self.seat = await database_sync_to_async(held.get)()
        self.groups = [campaign_id]  # Channels leaves these on disconnecting
        await self.channel_layer.group_add(campaign_id, self.channel_name)
        await self.accept()

    async def roll(self, message: dict[str, Any]) -> None:
        texts = message["texts"]
        await self.send(texts.get(self.seat.id) or texts[self.seat.role])
