"""Which thread a request runs on, so that slow work and waiting writers never hold the rest up."""

import asyncio
import gc
import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from django.db import connection

from campaigns.bulk.giving_way import does_large_jobs, right_of_way

THREADS = 8
WRITERS = 5  # of those threads; the others are always there for pages and streams
WRITERS_A_TABLE = 2
# A thread lets go of the interpreter at every row that it reads. Beside one that only computes, it then waits
# this long to get it back, and Python's own 5 ms would make a page take seconds.
HURRIED_SWITCH_SECONDS = 0.00002
# A full search for cycles stops every thread, and takes long while a large job holds its rows.
NEVER = 2**30

CAMPAIGN_IMPORT_PATH = "/import/"
UPLOAD_PATH_END = "/upload"
_TABLE = re.compile(r"/c/[^/]+/")
_TRANSFER = re.compile(r"/backup/|/c/[^/]+/(export/.+|print/|import/.*|delete)")

Result = TypeVar("Result")


class Lanes:
    """Requests wait their turn on the event loop, where waiting costs no thread."""

    def __init__(self) -> None:
        # A pool takes its threads in turn. One that keeps to the same thread when it can has warm caches.
        self._first_choice = ThreadPoolExecutor(1, thread_name_prefix="view")
        self._others = ThreadPoolExecutor(THREADS - 1, thread_name_prefix="view")
        self._first_is_free = True
        self._writers = asyncio.Semaphore(WRITERS)
        self._writers_at: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._campaign_imports = ThreadPoolExecutor(1, "import", does_large_jobs)
        self._uploads = ThreadPoolExecutor(2, "upload", does_large_jobs)
        self._transfers = ThreadPoolExecutor(3, "transfer", does_large_jobs)
        self._slow_requests = 0
        self._usual_switch_seconds = sys.getswitchinterval()
        self._usual_full_collections = gc.get_threshold()[2]

    async def run(self, method: str, path: str, work: Callable[[], Result]) -> Result:
        writes = method not in ("GET", "HEAD")
        if writes and path == CAMPAIGN_IMPORT_PATH:
            return await self._run_slow(self._campaign_imports, work)
        if writes and path.endswith(UPLOAD_PATH_END):
            return await self._run_slow(self._uploads, work)
        if _TRANSFER.fullmatch(path):
            return await self._run_slow(self._transfers, work)
        with right_of_way():
            return await (self._run_writer(path, work) if writes else self._run_quick(work))

    async def _run_writer(self, path: str, work: Callable[[], Result]) -> Result:
        table = found[0] if (found := _TABLE.match(path)) else path
        async with self._writers_at.setdefault(table, asyncio.Semaphore(WRITERS_A_TABLE)), self._writers:
            return await self._run_quick(work)

    async def _run_quick(self, work: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()
        if not self._first_is_free:
            return await loop.run_in_executor(self._others, work)
        self._first_is_free = False
        try:
            return await loop.run_in_executor(self._first_choice, work)
        finally:
            self._first_is_free = True

    async def _run_slow(self, threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
        self._slow_requests += 1
        sys.setswitchinterval(HURRIED_SWITCH_SECONDS)
        gc.set_threshold(*gc.get_threshold()[:2], NEVER)
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, _then_disconnect, work)
        finally:
            self._slow_requests -= 1
            if not self._slow_requests:
                sys.setswitchinterval(self._usual_switch_seconds)
                gc.set_threshold(*gc.get_threshold()[:2], self._usual_full_collections)


def _then_disconnect(work: Callable[[], Result]) -> Result:
    try:
        return work()
    finally:
        connection.close()
