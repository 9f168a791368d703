"""The event loop's end of one open stream."""

import asyncio
from collections.abc import Awaitable, Callable

SCOPE_KEY = "fieldsheet.outlet"
PING = b"event: ping\ndata:\n\n"
PING_SECONDS = 4
MOST_WAITING_BYTES = 2**20


class Outlet:
    """A bounded queue to a browser. Threads call `put` and `end` through `loop`."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        # Set by the view that makes this request a stream.
        self.unsubscribe: Callable[[], None] | None = None
        self.ended = asyncio.Event()
        self._waiting = bytearray()
        self._wake = asyncio.Event()

    def put(self, event: bytes) -> None:
        if len(self._waiting) > MOST_WAITING_BYTES:
            self.end()  # a reader this slow does better to reconnect and catch up
        if not self.ended.is_set():
            self._waiting += event
            self._wake.set()

    def end(self) -> None:
        self.ended.set()
        self._wake.set()

    async def drain(self, write: Callable[[bytes], Awaitable[None]]) -> None:
        """Writes events as they come, until the stream is ended."""
        self._schedule_ping()
        try:
            while self._waiting or not self.ended.is_set():
                await self._wake.wait()
                self._wake.clear()
                events = bytes(self._waiting)
                self._waiting.clear()
                await write(events)
        finally:
            self._next_ping.cancel()

    def _schedule_ping(self) -> None:
        # Pings keep their own time: one that an entry delayed would tell players of a secret roll.
        self._next_ping = self.loop.call_later(PING_SECONDS, self._ping)

    def _ping(self) -> None:
        self.put(PING)
        self._schedule_ping()
