"""Actions at one table. Each returns the reply to be timed; the requests around it only prepare or tidy."""

import asyncio
import html
import io
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from time import perf_counter
from typing import Any

import aiohttp

from bench.cast import Person, Table
from bench.client import Client, Failed, Reply
from bench.sites import wait_for_daily_backup

_TASK = {"key": "search", "name": "Search"}
_TERMS = {"skill": "Rigging", "needs": 2}


class Play:
    def __init__(self, client: Client, table: Table) -> None:
        self.client, self.table = client, table
        self.gm, self.player = table.gm, table.player

    async def read(self, person: Person, path: str) -> Reply:
        """With a choice made, for the parts that show one."""
        chosen = {"character": self.player.character_id, "key": "search", "skill": "Rigging"}
        if path.endswith(("/handout", "/handout-form")):
            chosen["id"] = self.table.ids["handout"]
        if path.endswith("/lore-handing"):
            chosen["lore"] = self.table.ids["tome"]
        return await self.client.get(person, path, **chosen)

    async def search(self, part: str, words: str) -> Reply:
        return await self.client.get(self.player, f"{self.player.path}part/{part}", words=words)

    async def show_handout(self) -> Reply:
        return await self._undone(await self._as_gm(f"handout/{self.table.ids['unshown']}/show"))

    async def next_turn(self) -> Reply:
        async with self._fight():
            return await self._as_gm("turns/next")

    async def read_scene(self) -> Reply:
        async with self._fight():
            return await self.read(self.gm, f"{self.gm.path}part/scene")

    async def attack(self) -> Reply:
        """A hit. The app rolls its damage."""
        aimed = {"weapon": self.table.ids["weapon"], "target": self.table.ids["foe"]}
        async with self._fight():
            path = f"{self.player.path}attack"
            return await self._undone(
                await self.client.act(self.player, path, dice=2, roll_rest="on", **aimed)
            )

    async def read_home_scenes(self) -> Reply:
        async with self._at_home():
            return await self.read(self.gm, f"{self.gm.path}part/home-scenes")

    async def pursue(self) -> Reply:
        path, bond = f"{self.player.path}home/pursue", self.table.ids["bond"]
        async with self._at_home():
            return await self._undone(await self.client.act(self.player, path, pursuit="bond", bond=bond))

    @asynccontextmanager
    async def _fight(self) -> AsyncIterator[None]:
        foe = f"{self.gm.table_path}s/{self.table.ids['foe']}/scene"
        await self.client.submit(self.gm, foe, {"present": "on"})
        await self._as_gm("turns/start")
        try:
            yield
        finally:
            await self._as_gm("turns/end")

    @asynccontextmanager
    async def _at_home(self) -> AsyncIterator[None]:
        await self._as_gm("home/open")
        try:
            yield
        finally:
            await self._as_gm("home/close")

    async def read_older(self) -> Reply:
        return await self.client.get(self.gm, f"{self.gm.table_path}older", before=self.table.middle_entry_id)

    async def roll(self) -> Reply:
        return await self.client.roll(self.player)

    async def change_hp(self) -> Reply:
        path = f"{self.player.path}resource"
        return await self._undone(await self.client.act(self.player, path, resource="HP", step=-1))

    async def undo_roll(self) -> Reply:
        rolled = await self.roll()
        return await self.client.act(self.player, f"{self.player.table_path}undo/{rolled.entry_id}")

    async def call(self) -> Reply:
        return await self._undone(await self._as_gm("task/call", who=self._five(), **_TASK))

    async def answer(self) -> Reply:
        await self._as_gm("task/call", who=self.player.character_id, **_TASK)
        prompts = await self.read(self.player, f"{self.player.path}part/prompts")
        return await self.client.act(self.player, _found(r'hx-post="([^"]*/answer/\w+)"', prompts))

    async def improve(self) -> Reply:
        return await self._undone(await self._as_gm("improve", number=self.table.session_number))

    async def challenge(self) -> Reply:
        return await self._undone(
            await self.client.act(self.player, f"{self.player.path}challenge", **_TERMS)
        )

    async def call_for_challenge(self) -> Reply:
        return await self._undone(await self._as_gm("challenge/call", who=self._five(), **_TERMS))

    async def refill(self) -> Reply:
        return await self._undone(
            await self._as_gm("refill", number=self.table.session_number, refill="Focus")
        )

    async def preview_import(self) -> Reply:
        exported = await self.read(self.player, f"{self.player.path}export")
        return await self._upload(f"{self.gm.table_path}import/", exported.body)

    async def confirm_import(self) -> Reply:
        """Each leaves one more character, so this comes after everything that shows them."""
        sealed = _found(r'name="sealed" value="([^"]*)"', await self.preview_import())
        return await self.client.submit(self.gm, f"{self.gm.table_path}import/confirm", {"sealed": sealed})

    async def import_campaign(self) -> Reply:
        """Its size is that of the file taken in."""
        exported = await self.read(self.gm, f"{self.gm.table_path}export/campaign")
        return replace(await self._upload("/import/", exported.body), body=exported.body)

    async def restart(self) -> Reply:
        """From the command until the first sheet has been served."""
        server = self.client.site.server
        await asyncio.to_thread(server.stop)
        for backup in (server.data_dir / "backups").glob("daily-*"):
            backup.unlink()
        start = perf_counter()
        await asyncio.to_thread(server.start)
        await self.read(self.player, self.player.path)
        seconds = perf_counter() - start
        wait_for_daily_backup(server)
        return Reply(seconds)

    def _five(self) -> list[str]:
        return [player.character_id for player in self.table.players[:5]]

    async def _as_gm(self, path: str, **data: Any) -> Reply:
        return await self.client.act(self.gm, self.gm.table_path + path, **data)

    async def _undone(self, reply: Reply) -> Reply:
        await self._as_gm(f"undo/{reply.entry_id}", confirmed="on")
        return reply

    async def _upload(self, path: str, content: bytes) -> Reply:
        form = aiohttp.FormData({"key": secrets.token_hex(8)})
        form.add_field("file", io.BytesIO(content), filename="export.json")
        return await self.client.submit(self.gm, path, form)


def _found(pattern: str, reply: Reply) -> str:
    if not (match := re.search(pattern, reply.body.decode())):
        raise Failed("the page lacked its form")
    return html.unescape(match[1])
