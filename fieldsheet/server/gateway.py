"""Runs a WSGI application on a few threads, and does all waiting for clients on the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ
from django.conf import settings

from campaigns.live import subscriptions
from campaigns.live.outlet import SCOPE_KEY, Outlet
from fieldsheet.server.wire import Headers, Wire

THREADS = 8
IN_MEMORY_BYTES = 2**20
CAMPAIGN_IMPORT_PATH = "/import/"
CAMPAIGN_IMPORT_BYTES = 300 * 2**20
UPLOAD_PATH_END = "/upload"
UPLOAD_BYTES = 100 * 2**20
LAST_WORDS_SECONDS = 0.5


class Gateway:
    def __init__(self, application: Any) -> None:
        self._application = application
        # A pool takes its threads in turn. One that keeps to the same thread when it can has warm caches.
        self._first_choice = ThreadPoolExecutor(1, thread_name_prefix="view")
        self._others = ThreadPoolExecutor(THREADS - 1, thread_name_prefix="view")
        self._first_is_free = True
        self._stopping = False

    def end_streams(self) -> None:
        """For good: a browser that reconnects before the port closes gets its replay and no more."""
        self._stopping = True
        subscriptions.end_all()

    async def serve(self, scope: Any, wire: Wire) -> None:
        outlet = scope[SCOPE_KEY] = Outlet()
        try:
            with (
                SpooledTemporaryFile(IN_MEMORY_BYTES) as body,
                SpooledTemporaryFile(IN_MEMORY_BYTES) as reply,
            ):
                if not await wire.read_body(body, _most_bytes(scope["path"])):
                    return
                status, headers = await self._run_on_a_thread(scope, body, reply)
                subscribed = outlet.unsubscribe is not None and status == 200 and scope["method"] == "GET"
                streaming = subscribed and not self._stopping
                await wire.respond(status, headers, reply, keep_open=streaming)
            if streaming:
                await _stream(outlet, wire)
        finally:
            if outlet.unsubscribe:
                outlet.unsubscribe()

    async def _run_on_a_thread(self, *request: Any) -> tuple[int, Headers]:
        loop = asyncio.get_running_loop()
        if not self._first_is_free:
            return await loop.run_in_executor(self._others, self._run, *request)
        self._first_is_free = False
        try:
            return await loop.run_in_executor(self._first_choice, self._run, *request)
        finally:
            self._first_is_free = True

    def _run(self, scope: Any, body: Any, reply: IO[bytes]) -> tuple[int, Headers]:
        """The whole response goes into `reply`, so the thread is free however slowly the client reads."""
        environ = build_environ(scope, body)
        environ["CONTENT_LENGTH"] = str(body.tell())
        body.seek(0)
        started = []
        with closing(self._application(environ, lambda *start: started.append(start))) as chunks:
            for chunk in chunks:
                reply.write(chunk)
        status, headers = started[0]
        return int(status[:3]), [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
        ]


def _most_bytes(path: str) -> int:
    if path == CAMPAIGN_IMPORT_PATH:
        return CAMPAIGN_IMPORT_BYTES
    return UPLOAD_BYTES if path.endswith(UPLOAD_PATH_END) else settings.DATA_UPLOAD_MAX_MEMORY_SIZE


async def _stream(outlet: Outlet, wire: Wire) -> None:
    async def write_events() -> None:
        await outlet.drain(wire.write)
        await wire.write(b"", last=True)

    writing = asyncio.create_task(write_events())
    leaving = asyncio.create_task(wire.wait_for_disconnect())
    leaving.add_done_callback(lambda _: outlet.end())
    try:
        await outlet.ended.wait()
        with suppress(TimeoutError):  # a reader that has stalled is simply cut off
            await asyncio.wait_for(writing, LAST_WORDS_SECONDS)
    finally:
        writing.cancel()
        leaving.cancel()
