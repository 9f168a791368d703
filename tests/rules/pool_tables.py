from hypothesis import strategies as st

from rules.pool.files import starter
from rules.pool.table import MOST_HALVES, MOST_UPGRADES, SIDES, Effect, Face, Table, Upgrade

RIGGING = starter().table("Rigging")
SIMPLE = starter().table("Lore")
MAXIMUMS = starter().maximums

budgets = st.fixed_dictionaries({"Gear": st.integers(0, 3), "Focus": st.integers(0, 5)})


@st.composite
def upgradable_faces(draw):
    halves = draw(st.integers(0, 3))
    upgrade = Upgrade(
        success_halves=draw(st.integers(halves + 1, MOST_HALVES)),
        cost=draw(st.integers(1, 3)),
        resource=draw(st.sampled_from(["Gear", "Focus"])),
    )
    return Face(success_halves=halves, upgrade=upgrade)


@st.composite
def tables(draw):
    halves = st.integers(0, 4)
    plain = st.builds(Face, success_halves=halves, fumble_halves=halves, critical_halves=halves)
    upgradable = draw(st.lists(upgradable_faces(), min_size=1, max_size=MOST_UPGRADES))
    rest = SIDES - len(upgradable)
    others = draw(st.lists(plain | st.sampled_from(upgradable), min_size=rest, max_size=rest))
    table = Table(faces=upgradable + others, fumble=Effect(words="Ouch"), critical=Effect(words="Hurrah"))
    return table.checked("Random", MAXIMUMS)


def every_upgrade(faces, budget):
    """By brute force: the Success halves and the cost of each affordable set of upgrades."""
    ways = [(0, dict.fromkeys(budget, 0))]
    for face in faces:
        free = [(halves + face.success_halves, cost) for halves, cost in ways]
        paid = [
            (
                halves + upgrade.success_halves,
                cost | {upgrade.resource: cost[upgrade.resource] + upgrade.cost},
            )
            for halves, cost in ways
            if (upgrade := face.upgrade) and cost[upgrade.resource] + upgrade.cost <= budget[upgrade.resource]
        ]
        ways = free + paid
    return ways
