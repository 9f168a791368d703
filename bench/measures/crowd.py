"""Hundreds of tables on one worker, against one table at the same rate of rolls."""

import asyncio
import gc
import random
import resource
from dataclasses import dataclass, field
from statistics import median
from time import perf_counter

import aiohttp
import psycopg

from bench import sites
from bench.cast import Order
from bench.client import Client, Failed, client_of
from bench.devices import LiveTable, watching
from bench.effort import Effort
from bench.report import ms, p99, section, verdict
from tests.postgresql import postgresql

ROLLS_A_SECOND = 30
MOST_P99_RATIO = 5
MOST_MEGABYTES = 200
WARMING_ROLLS = 40


@dataclass
class Load:
    delays: list[float] = field(default_factory=list)
    failed: int = 0
    wrong_streams: int = 0
    threads: int = 0
    connections: int = 0
    megabytes: float = 0


def measure(effort: Effort) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with (
        postgresql() as cluster,
        sites.product([Order()] * effort.crowd_tables, cluster) as site,
        psycopg.connect(site.server.env["DATABASE_URL"], autocommit=True) as database,
    ):
        one, crowd = asyncio.run(_compare(site, database, effort))
    ratio = p99(crowd.delays) / p99(one.delays)

    def flat(name: str, few: int, many: int) -> list[object]:
        return [name, few, many, "flat", verdict(many <= few)]

    def none(name: str, few: int, many: int) -> list[object]:
        return [name, few, many, "none", verdict(few == many == 0)]

    section(
        f"{effort.crowd_tables} tables, {6 * effort.crowd_tables:,} open streams",
        f"One worker on PostgreSQL takes {ROLLS_A_SECOND} rolls a second for {effort.crowd_seconds} s, first "
        "at one table and then at tables picked at random. A roll is timed from when it was due. Afterwards "
        "what each stream carried is compared with the journal.",
        ["Measure", "One table", "All tables", "Target", "Result"],
        [
            none("Rolls refused or undelivered", one.failed, crowd.failed),
            none("Streams cut, or unlike the journal", one.wrong_streams, crowd.wrong_streams),
            ["Tap to six devices, median", ms(median(one.delays)), ms(median(crowd.delays)), "", ""],
            [
                "Tap to six devices, p99",
                ms(p99(one.delays)),
                f"{ms(p99(crowd.delays))} ({ratio:.1f}×)",
                f"within {MOST_P99_RATIO}×",
                verdict(ratio <= MOST_P99_RATIO),
            ],
            flat("Threads", one.threads, crowd.threads),
            flat("Database connections", one.connections, crowd.connections),
            [
                "Worker's resident memory, peak",
                *(f"{load.megabytes:.0f} MB" for load in (one, crowd)),
                f"under {MOST_MEGABYTES} MB",
                verdict(crowd.megabytes < MOST_MEGABYTES),
            ],
        ],
    )


async def _compare(site: sites.Site, database: psycopg.Connection, effort: Effort) -> list[Load]:
    async with client_of(site) as client:
        # A burst fills the thread pool, which would otherwise grow later and be taken for a leak.
        player = site.tables[0].player
        await asyncio.gather(*(client.roll(player) for _ in range(WARMING_ROLLS)))
        await asyncio.gather(*(client.get(player, player.path) for _ in range(WARMING_ROLLS)))
        return [await _load(client, count, database, effort) for count in (1, len(site.tables))]


async def _load(client: Client, count: int, database: psycopg.Connection, effort: Effort) -> Load:
    load, chance, worker = Load(), random.Random(1), client.site.worker

    async def roll(live: LiveTable, due: float) -> None:
        try:
            load.delays.append(await live.tap() - due)
        except (Failed, TimeoutError, aiohttp.ClientError):
            load.failed += 1

    async with watching(client, client.site.tables[:count]) as tables:
        last_seqs: dict[str, int] = dict(database.execute("SELECT id, last_seq FROM campaigns_campaign"))
        gc.freeze()  # a pause to look through this process's own streams would count against the server
        start = perf_counter()
        async with asyncio.TaskGroup() as rolls:
            for number in range(ROLLS_A_SECOND * effort.crowd_seconds):
                due = start + number / ROLLS_A_SECOND
                load.threads = max(load.threads, worker.num_threads())
                load.megabytes = max(load.megabytes, worker.memory_info().rss / 1e6)
                await asyncio.sleep(due - perf_counter())
                rolls.create_task(roll(chance.choice(tables), due))
        load.connections = _connections(database)
        load.wrong_streams = sum(_wrong_streams(live, database, last_seqs) for live in tables)
    return load


def _connections(database: psycopg.Connection) -> int:
    return database.execute(
        "SELECT FROM pg_stat_activity WHERE datname = current_database() "
        "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
    ).rowcount


def _wrong_streams(live: LiveTable, database: psycopg.Connection, last_seqs: dict[str, int]) -> int:
    campaign_id = live.table.gm.campaign_id
    rows = database.execute(
        "SELECT id FROM campaigns_entry WHERE campaign_id = %s AND seq > %s ORDER BY seq",
        [campaign_id, last_seqs[campaign_id]],
    )
    journal = [entry_id for (entry_id,) in rows]
    return sum(device.heard != journal or device.listening.done() for device in live.devices)
