"""Large jobs share the interpreter and SQLite's one writer with every table, so they pause for play."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_PAUSE_SECONDS = 0.2

_nobody_plays = threading.Event()
_nobody_plays.set()
_requests = 0


class _Job(threading.local):
    """Only a thread that does large jobs has a time here."""

    works_until: float | None = None


_job = _Job()


@contextmanager
def right_of_way() -> Iterator[None]:
    """Around a page or an action. Only the event loop calls it."""
    global _requests
    _requests += 1
    _nobody_plays.clear()
    try:
        yield
    finally:
        _requests -= 1
        if not _requests:
            _nobody_plays.set()


def does_large_jobs() -> None:
    """Says so of this thread. Any other has the right of way itself, and never pauses."""
    _job.works_until = 0


def give_way() -> None:
    """Call it often, and never under the write lock. On a server that is never idle, a job gets a third."""
    if _nobody_plays.is_set() or _job.works_until is None or (began := time.monotonic()) < _job.works_until:
        return
    _nobody_plays.wait(LONGEST_PAUSE_SECONDS)
    now = time.monotonic()
    _job.works_until = now + (now - began) / 2
