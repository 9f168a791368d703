"""Sites take turns, in an order that alternates, so that noise falls on all of them alike."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

Rival = TypeVar("Rival")
Result = TypeVar("Result")


async def take_turns(
    rivals: Sequence[Rival], run: Callable[[Rival], Awaitable[Result]], rounds: int
) -> list[list[Result]]:
    """Each rival's results, round by round."""
    results: list[list[Result]] = [[] for _ in rivals]
    order = list(zip(rivals, results, strict=True))
    for _ in range(rounds):
        for rival, own in order:
            own.append(await run(rival))
        order.reverse()
    return results
