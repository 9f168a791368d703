"""Requests as an open page makes them."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Hashable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import aiohttp
from selectolax.lexbor import LexborHTMLParser

from bench.cast import Person, Table
from bench.sites import Site

PATIENCE_SECONDS = 300


class Failed(Exception):
    """The server did not do what was asked, so its time means nothing."""


@dataclass
class Reply:
    seconds: float
    body: bytes = b""
    entry_id: str = ""


@dataclass
class Client:
    site: Site
    session: aiohttp.ClientSession
    # The devices that have parts to read, and whether other requests wait for them, to be timed alone.
    behind: set[object] = field(default_factory=set)
    waits_for_devices: bool = False
    # What each kind of page has in view, since loading every one of 3,000 would take minutes.
    layouts: dict[Hashable, dict[str, str]] = field(default_factory=dict)

    async def get(self, person: Person, path: str, **query: str) -> Reply:
        return await self._request("GET", path, params=query, headers=cookie_header(person))

    async def read_parts(self, person: Person, names: Iterable[str]) -> None:
        path = f"{person.path}part/{','.join(names)}"
        async with self.session.get(path, headers=cookie_header(person), raise_for_status=True) as response:
            await response.read()

    async def parts_in_view(self, person: Person, table: Table) -> dict[str, set[str]]:
        """Each with the topics that it watches: on a phone, or for the GM on a laptop."""
        kind, own = (bool(person.character_id), *table.sheet_parts), person.character_id or "{id}"
        if kind not in self.layouts:
            page = LexborHTMLParser((await self.get(person, person.path)).body)
            hidden = ".pane:not(.showing)" if person.character_id else ".pane:not(.showing, .usual)"
            unseen = {part.id for part in page.css(f"{hidden} [data-src], [data-later]")}
            self.layouts[kind] = {
                part.id: (part.attributes["data-watch"] or "").replace(own, "{id}")
                for part in page.css("[id][data-src]")
                if part.id and part.id not in unseen
            }
        layout = self.layouts[kind]
        return {name: set(watch.format(id=person.character_id).split()) for name, watch in layout.items()}

    async def submit(self, person: Person, path: str, data: Any, headers: Mapping[str, str] = {}) -> Reply:
        signed = {**cookie_header(person), "X-CSRFToken": person.csrf_token, **headers}
        return await self._request("POST", path, data=data, headers=signed)

    async def act(self, person: Person, path: str, **data: Any) -> Reply:
        """It must leave an entry in the journal."""
        key = secrets.token_hex(16)
        headers = {"HX-Request": "true", "Idempotency-Key": key, "Fieldsheet-Page": person.page}
        reply = await self.submit(person, path, data, headers)
        if not reply.entry_id:
            raise Failed(f"{path} changed nothing")
        return reply

    async def roll(self, player: Person) -> Reply:
        return await self.act(player, f"{player.path}roll", key="search")

    async def _request(self, method: str, path: str, **options: Any) -> Reply:
        while self.waits_for_devices and self.behind:
            await asyncio.sleep(0.002)
        start = perf_counter()
        async with self.session.request(method, path, allow_redirects=False, **options) as response:
            body = await response.read()
        seconds = perf_counter() - start
        if response.status >= 400 or "sign-in" in response.headers.get("Location", ""):
            raise Failed(f"status {response.status}")
        return Reply(seconds, body, response.headers.get("Fieldsheet-Entry", ""))


def cookie_header(person: Person) -> dict[str, str]:
    return {"Cookie": "; ".join(f"{name}={value}" for name, value in person.cookies.items())}


@asynccontextmanager
async def client_of(site: Site) -> AsyncIterator[Client]:
    async with aiohttp.ClientSession(
        site.server.url,
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(sock_read=PATIENCE_SECONDS),
    ) as session:
        yield Client(site, session)
