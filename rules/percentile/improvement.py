"""When a box is marked, and what a marked skill gains."""

from rules.percentile.skills import HIGHEST_RATING, has_box

FORMULAS = ("1D4−1", "1D4", "1D3", "1")


def failure_marks(skill_key: str, rating: int) -> bool:
    return rating >= 1 and has_box(skill_key)


def manages_without_roll(has: int, needs: int) -> bool:
    """A skill at 0 cannot be used at all, however easy the task."""
    return has >= max(needs, 1)


def improved(rating: int, gain: int) -> int:
    return min(HIGHEST_RATING, rating + gain)
