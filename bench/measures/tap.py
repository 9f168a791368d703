"""From a tap until the last of six devices has the roll."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from itertools import chain
from statistics import median
from time import perf_counter

from bench import sites
from bench.cast import Order
from bench.client import client_of
from bench.devices import LiveTable, watching
from bench.effort import Effort
from bench.measures.turns import take_turns
from bench.report import kb, ms, p99, section, times_better, verdict
from tests.postgresql import postgresql

TARGET = 3
PAUSE_SECONDS = 0.02  # so that no tap waits for the tail of the one before


def measure(effort: Effort) -> None:
    with (
        postgresql() as cluster,
        sites.baseline([Order()], cluster) as baseline,
        sites.product([Order()]) as default,
        sites.product([Order()], cluster) as hosted,
    ):
        asyncio.run(_compare([baseline, default, hosted], effort))


async def _taps(live: LiveTable, count: int) -> list[float]:
    delays = []
    for _ in range(count):
        await asyncio.sleep(PAUSE_SECONDS)
        start = perf_counter()
        delays.append(await live.tap() - start)
    return delays


async def _compare(rivals: list[sites.Site], effort: Effort) -> None:
    async with AsyncExitStack() as stack:
        tables = []
        for site in rivals:
            client = await stack.enter_async_context(client_of(site))
            tables += await stack.enter_async_context(watching(client, site.tables))
        run = partial(_taps, count=effort.taps_a_round)
        await take_turns(tables, run, 1)  # to warm up
        baseline, default, hosted = await take_turns(tables, run, effort.rounds)

    def figures(rounds: list[list[float]], live: LiveTable) -> list[str]:
        delays = list(chain(*rounds))
        delivered = sum(device.html_bytes for device in live.devices) / live.taps
        return [ms(median(delays)), ms(p99(delays)), kb(delivered)]

    def ratios(rounds: list[list[float]]) -> list[float]:
        return [median(theirs) / median(ours) for theirs, ours in zip(baseline, rounds, strict=True)]

    outcome = verdict(median(ratios(default)) >= TARGET)
    section(
        "Tap to all six devices",
        f"{effort.rounds} rounds of {effort.taps_a_round} rolls, one at a time, the servers taking turns.",
        ["Server", "Median", "p99", "HTML delivered", "Quicker (range of rounds)", f"Target: {TARGET}×"],
        [
            ["Baseline", *figures(baseline, tables[0]), "", ""],
            ["Default install", *figures(default, tables[1]), times_better(ratios(default)), outcome],
            ["On PostgreSQL", *figures(hosted, tables[2]), times_better(ratios(hosted)), ""],
        ],
    )
