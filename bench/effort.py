"""How much is measured."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    rounds: int
    taps_a_round: int
    seconds_a_round: float
    crowd_tables: int
    crowd_seconds: int
    usual_entries: int
    page_repeats: int
    every_row: bool = False


FULL = Effort(
    rounds=5,
    taps_a_round=100,
    seconds_a_round=3,
    crowd_tables=500,
    crowd_seconds=20,
    usual_entries=10_000,
    page_repeats=11,
)
QUICK = Effort(
    rounds=3,
    taps_a_round=20,
    seconds_a_round=1,
    crowd_tables=20,
    crowd_seconds=3,
    usual_entries=1_000,
    page_repeats=3,
)
