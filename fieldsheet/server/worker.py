"""The ASGI application that each worker process runs."""

import asyncio
import ctypes
import gc
import multiprocessing
import platform
import signal
import threading
from multiprocessing.process import BaseProcess
from types import FrameType
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import get_resolver
from uvicorn.server import HANDLED_SIGNALS

from fieldsheet.server.wire import Wire

RELAY_START_SECONDS = 5
YOUNG_OBJECTS = 20_000  # at Python's 700, a large import searches its own rows for cycles again and again
LARGE_BLOCK_BYTES = 2**21
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # see mallopt(3)


class Worker:
    def __init__(self) -> None:
        application = get_wsgi_application()
        # These import models, which need Django set up first.
        from campaigns.live import relay
        from fieldsheet.server.gateway import Gateway
        from screens.discord import sender

        self._gateway = Gateway(application)
        get_resolver().check()  # loads every view now, and not during somebody's first tap
        if connection.vendor == "postgresql":
            thread = relay.Relay()
            thread.start()
            thread.listening.wait(RELAY_START_SECONDS)
        sender.start()
        if parent := multiprocessing.parent_process():
            threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
        for number in HANDLED_SIGNALS:
            self._end_streams_on(number)
        _give_large_blocks_back()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self._gateway.serve(scope, Wire(scope["headers"], receive, send))

    def _end_streams_on(self, number: int) -> None:
        """Uvicorn waits for responses to finish before it stops, and a stream never does."""
        loop = asyncio.get_running_loop()
        stop_server: Any = signal.getsignal(number)

        def handle(number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self._gateway.end_streams)
            stop_server(number, frame)

        signal.signal(number, handle)


def _give_large_blocks_back() -> None:
    """Left to itself, glibc keeps for each thread the memory of the largest PDFs that passed through it."""
    if platform.libc_ver()[0] == "glibc":
        for threshold in _M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD:
            ctypes.CDLL(None).mallopt(threshold, LARGE_BLOCK_BYTES)


def _stop_after(parent: BaseProcess) -> None:
    """A worker that outlived a killed server would keep its port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)
