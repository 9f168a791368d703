"""Open pages, which note when each entry reaches them: by the product's stream or the baseline's socket.

Like a browser, each reads the stale parts that it has in view again, in one request.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from bench.cast import Person, Table
from bench.client import Client, cookie_header

PATIENCE_SECONDS = 20


class Device:
    def __init__(self, client: Client, person: Person, parts: dict[str, set[str]]) -> None:
        self._parts, self._behind = parts, client.behind
        self._due: set[str] = set()
        self._stale = asyncio.Event()
        self.heard: list[str] = []
        self.arrivals: dict[str, float] = {}
        self.html_bytes = 0
        self.ready = asyncio.Event()
        self._news = asyncio.Event()
        listen = self._read_socket if client.site.websockets else self._read_stream
        self.listening = asyncio.gather(listen(client, person), self._read_stale_parts(client, person))

    async def arrival(self, entry_id: str) -> float:
        while entry_id not in self.arrivals:
            self._news.clear()
            await self._news.wait()
        return self.arrivals[entry_id]

    def _hear(self, entry_id: str, html: str) -> None:
        self.arrivals.setdefault(entry_id, perf_counter())
        self.heard.append(entry_id)
        self.html_bytes += len(html.encode())
        self._news.set()
        topics = set(" ".join(re.findall(r'data-stale="([^"]*)"', html)).split())
        stale = {name for name, watched in self._parts.items() if watched & topics}
        sent = set(re.findall(r'id="([^"]*)" data-src', html))
        self._due |= set(self._parts) if "*" in topics else stale - sent
        if self._due:
            self._behind.add(self)
            self._stale.set()

    async def _read_stale_parts(self, client: Client, person: Person) -> None:
        while await self._stale.wait():
            self._stale.clear()
            names, self._due = sorted(self._due), set()
            try:
                await client.read_parts(person, names)
            except BaseException:
                self._parts, self._due = {}, set()  # so that nobody waits for it again
                raise
            finally:
                if not self._due:
                    self._behind.discard(self)

    async def _read_stream(self, client: Client, person: Person) -> None:
        path, query = f"{person.table_path}stream", {"page": person.page}
        async with client.session.get(path, params=query, headers=cookie_header(person)) as response:
            unread = b""
            async for chunk in response.content.iter_any():
                *events, unread = (unread + chunk).split(b"\n\n")
                for event in events:
                    first, *data = event.decode().split("\ndata: ")
                    if first.startswith("event: ready"):
                        self.ready.set()
                    elif first.startswith("id: ") and self.ready.is_set():
                        self._hear(first.removeprefix("id: "), "\n".join(data))
        raise ConnectionError("The server ended the stream.")

    async def _read_socket(self, client: Client, person: Person) -> None:
        path = f"{person.table_path}socket"
        async with client.session.ws_connect(path, headers=cookie_header(person)) as socket:
            self.ready.set()
            async for message in socket:
                self._hear(*message.data.split("\n", 1))


class LiveTable:
    def __init__(self, client: Client, table: Table, devices: list[Device]) -> None:
        self.client, self.table, self.devices = client, table, devices
        self.taps = 0

    async def tap(self) -> float:
        """The next player rolls. Returns the moment at which the last of the six devices had it."""
        self.taps += 1
        reply = await self.client.roll(self.table.players[self.taps % len(self.table.players)])
        async with asyncio.timeout(PATIENCE_SECONDS):
            return max([await device.arrival(reply.entry_id) for device in self.devices])


@asynccontextmanager
async def watching(client: Client, tables: list[Table]) -> AsyncIterator[list[LiveTable]]:
    opened: list[LiveTable] = []
    try:
        for table in tables:
            devices = [Device(client, each, await client.parts_in_view(each, table)) for each in table.six]
            opened.append(LiveTable(client, table, devices))
            async with asyncio.timeout(PATIENCE_SECONDS):
                for device in opened[-1].devices:
                    await device.ready.wait()
        yield opened
    finally:
        tasks = [device.listening for live in opened for device in live.devices]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
