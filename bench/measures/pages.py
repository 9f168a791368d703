"""Each page and action in a usual campaign, and in one ten times its size."""

import asyncio
from collections.abc import Iterator
from statistics import median

from bench import sites
from bench.cast import Order
from bench.client import Client, Failed, client_of
from bench.devices import watching
from bench.effort import Effort
from bench.measures import features
from bench.measures.features import Feature
from bench.measures.play import Play
from bench.measures.turns import take_turns
from bench.report import kb, ms, section, verdict

MOST_RATIO = 1.5
LINEAR_SLACK = 1.2
SECONDS_A_FEATURE = 2  # what is slow is repeated less


def _orders(scale: int, effort: Effort) -> list[Order]:
    entries = scale * effort.usual_entries
    return [
        Order(game="percentile", players=5 * scale, npcs=scale, entries=entries, papers=6 * scale),
        Order(game="pool", players=6 * scale - 1, entries=entries, papers=6 * scale),  # the GM has a seat
    ]


def measure(effort: Effort) -> None:
    with sites.product(_orders(1, effort)) as usual, sites.product(_orders(10, effort)) as large:
        rows = asyncio.run(_compare(usual, large, effort))
    missed = [row for row in rows if row[-1] == verdict(False)]
    main = [row for row in rows if effort.every_row or row in missed or row[0] in features.MAIN]
    heads = ["Page or action", "Usual", "10×", "Ratio", "Reply, unpacked", "Target"]
    section(
        "Ten times the campaign",
        f"Two default installs take turns, each with a campaign of either game and six streams open on it: "
        f"6 characters and {effort.usual_entries:,} entries, against 60 and {10 * effort.usual_entries:,} "
        f"(5 and 59 characters in the pool game), and 6 handouts, notes and tomes against 60. "
        f"Medians of up to {effort.page_repeats} requests, fewer for "
        f"the slow. The target is {MOST_RATIO}× at most, or linear: no more than {LINEAR_SLACK} times the "
        f"growth of the reply. It is met by {len(rows) - len(missed)} of {len(rows)}. These are the main "
        "rows, and all that miss it; `--every-row` prints the rest.",
        heads,
        main,
    )


def _features(usual: Client, large: Client) -> Iterator[tuple[str, Feature, list[Play]]]:
    operatives, pool = ([Play(each, each.site.tables[game]) for each in (usual, large)] for game in (0, 1))
    for name, feature in features.percentile(operatives[0].table).items():
        yield name, feature, operatives
    for name, feature in features.pool(pool[0].table).items():
        yield f"Pool game: {name.lower()}", feature, pool
    for name, feature in features.WHOLE_SITE.items():
        yield name, feature, operatives


async def _compare(usual: sites.Site, large: sites.Site, effort: Effort) -> list[list[str]]:
    async with (
        client_of(usual) as usual_client,
        client_of(large) as large_client,
        watching(usual_client, usual.tables),
        watching(large_client, large.tables),
    ):
        usual_client.waits_for_devices = large_client.waits_for_devices = True
        return [
            [name, *await _figures(feature, plays, effort.page_repeats)]
            for name, feature, plays in _features(usual_client, large_client)
        ]


async def _figures(feature: Feature, plays: list[Play], most_repeats: int) -> list[str]:
    try:
        replies = await take_turns(plays, feature, 1)
        # The first round only warms up, unless it is too slow to repeat.
        if repeats := min(most_repeats, int(SECONDS_A_FEATURE / sum(own[0].seconds for own in replies))):
            replies = await take_turns(plays, feature, repeats)
    except Failed as failure:
        return ["", "", "", str(failure), verdict(False)]
    usual, large = (median(reply.seconds for reply in own) for own in replies)
    few, many = (median(len(reply.body) for reply in own) for own in replies)
    ratio = large / usual
    linear = few and MOST_RATIO < ratio <= LINEAR_SLACK * many / few
    outcome = "met (linear)" if linear else verdict(ratio <= MOST_RATIO)
    return [ms(usual), ms(large), f"{ratio:.2f}×", f"{kb(few)} → {kb(many)}" if few else "", outcome]
