"""A pool character's sheet in a Universe at its limits."""

import asyncio
from statistics import median

from bench import sites
from bench.cast import Order
from bench.client import client_of
from bench.effort import Effort
from bench.report import kb, ms, section, verdict

MOST_SECONDS = 0.2
_READS = {"Sheet": "", "Every odds of one skill": "part/odds?skill=Rigging"}


def measure(effort: Effort) -> None:
    with sites.product([Order(game="pool", largest_universe=True)]) as site:
        rows = [asyncio.run(_row(site, name, path, effort)) for name, path in _READS.items()]
    section(
        "A Universe at its limits",
        "100 skills, each with its own table of three upgrades; 8 resources; 10 Allround and 20 Competence "
        f"dice. A resource is spent before each of {effort.page_repeats} requests, so that the odds with "
        "upgrades are worked out afresh.",
        ["Page", "Median", "Worst", "Reply, unpacked", f"Target: {ms(MOST_SECONDS)}"],
        rows,
    )


async def _row(site: sites.Site, name: str, path: str, effort: Effort) -> list[str]:
    player, replies = site.tables[0].player, []
    async with client_of(site) as client:
        await client.get(player, player.path)  # to warm up
        for _ in range(effort.page_repeats):
            await client.act(player, f"{player.path}resource", resource="Focus", step=-1)
            replies.append(await client.get(player, player.path + path))
    seconds = [reply.seconds for reply in replies]
    figures = [ms(median(seconds)), ms(max(seconds)), kb(len(replies[-1].body))]
    return [name, *figures, verdict(median(seconds) <= MOST_SECONDS)]
