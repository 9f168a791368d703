"""Rolls a second and CPU a roll, with the server kept busy."""

import asyncio
from functools import partial
from statistics import median
from time import perf_counter
from typing import NamedTuple

from bench import sites
from bench.cast import Order
from bench.client import client_of
from bench.devices import LiveTable, watching
from bench.effort import Effort
from bench.measures.turns import take_turns
from bench.report import ms, section, times_better, verdict
from tests.postgresql import postgresql

TARGET = 2.5
TABLES = 8


class Round(NamedTuple):
    rate: float
    cpu: float


def measure(effort: Effort) -> None:
    orders = [Order(entries=effort.usual_entries // 10)] * TABLES
    with (
        postgresql() as cluster,
        sites.baseline(orders, cluster) as baseline,
        sites.product(orders, cluster) as product,
    ):
        theirs, ours = asyncio.run(_compare(baseline, product, effort))
    pairs = list(zip(theirs, ours, strict=True))
    rates = [f"{median(each.rate for each in rounds):.0f}" for rounds in (theirs, ours)]
    cpus = [ms(median(each.cpu for each in rounds)) for rounds in (theirs, ours)]
    section(
        "Rolls a second",
        f"Both on PostgreSQL with one worker. {TABLES} tables of {orders[0].entries:,} entries each roll "
        f"again as soon as all six devices have the last roll, for {effort.rounds} rounds of "
        f"{effort.seconds_a_round} s, the servers taking turns. CPU is that of the server, PostgreSQL and "
        "Redis together.",
        ["Measure", "Baseline", "Fieldsheet", "Better (range of rounds)", f"Target: {TARGET}×"],
        [
            ["Rolls a second", *rates, *_judged([own.rate / other.rate for other, own in pairs])],
            ["CPU a roll", *cpus, *_judged([other.cpu / own.cpu for other, own in pairs])],
        ],
    )


def _judged(ratios: list[float]) -> list[str]:
    return [times_better(ratios), verdict(median(ratios) >= TARGET)]


async def _compare(baseline: sites.Site, product: sites.Site, effort: Effort) -> list[list[Round]]:
    async with (
        client_of(baseline) as their_client,
        client_of(product) as our_client,
        watching(their_client, baseline.tables) as theirs,
        watching(our_client, product.tables) as ours,
    ):
        run = partial(_round, seconds=effort.seconds_a_round)
        await take_turns([theirs, ours], run, 1)  # to warm up
        return await take_turns([theirs, ours], run, effort.rounds)


async def _round(tables: list[LiveTable], seconds: float) -> Round:
    async def keep_rolling(live: LiveTable) -> int:
        before = live.taps
        while perf_counter() < start + seconds:
            await live.tap()
        return live.taps - before

    site = tables[0].client.site
    cpu_before, start = site.cpu_seconds(), perf_counter()
    rolls = sum(await asyncio.gather(*map(keep_rolling, tables)))
    return Round(rolls / (perf_counter() - start), (site.cpu_seconds() - cpu_before) / rolls)
