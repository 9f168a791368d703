"""A player at another table, who rolls and opens their sheet over and over.

They have a process of their own, so that their waits are the server's and not those of a client that is busy
with somebody's large file.
"""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection

from bench.cast import Person
from bench.client import Reply, client_of
from bench.sites import Site

PAUSE = 0.1


class Bystander:
    def __init__(self, line: Connection) -> None:
        self._line = line

    def start(self) -> None:
        self._line.send("start")

    def stop(self) -> tuple[float, float]:
        """Their worst roll and their worst page since the start."""
        self._line.send("stop")
        return self._line.recv()


@contextmanager
def standing_by(site: Site, player: Person) -> Iterator[Bystander]:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(
        target=lambda: asyncio.run(_play(site, player, theirs))
    )
    process.start()
    theirs.close()
    try:
        yield Bystander(ours)
    finally:
        process.kill()
        process.join()


async def _play(site: Site, player: Person, line: Connection) -> None:
    async def worst(request: Callable[[], Awaitable[Reply]]) -> float:
        seconds = (await request()).seconds
        while not line.poll():
            await asyncio.sleep(PAUSE)
            seconds = max(seconds, (await request()).seconds)
        return seconds

    while line.recv():
        async with client_of(site) as client:
            waits = await asyncio.gather(
                worst(lambda: client.roll(player)), worst(lambda: client.get(player, player.path))
            )
        line.recv()
        line.send(waits)
