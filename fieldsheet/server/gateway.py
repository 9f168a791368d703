"""Runs a WSGI application on a few threads, and does all waiting for clients on the event loop."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ
from django.conf import settings

from campaigns.live import subscriptions
from campaigns.live.outlet import SCOPE_KEY, Outlet
from fieldsheet import environment
from fieldsheet.server.lanes import CAMPAIGN_IMPORT_PATH, UPLOAD_PATH_END, Lanes
from fieldsheet.server.wire import Headers, Wire

IN_MEMORY_BYTES = 2**20
CAMPAIGN_IMPORT_BYTES = environment.campaign_file_mb() * 2**20
UPLOAD_BYTES = 100 * 2**20
LAST_WORDS_SECONDS = 0.5


class Gateway:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._lanes = Lanes()
        self._stopping = False

    def end_streams(self) -> None:
        """For good: a browser that reconnects before the port closes gets its replay and no more."""
        self._stopping = True
        subscriptions.end_all()

    async def serve(self, scope: Any, wire: Wire) -> None:
        outlet = scope[SCOPE_KEY] = Outlet()
        try:
            async with _spool() as body, _spool() as reply:
                if not await wire.read_body(body, _most_bytes(scope["path"])):
                    return
                work = partial(self._run, scope, body, reply)
                status, headers = await self._lanes.run(scope["method"], scope["path"], work)
                subscribed = outlet.unsubscribe is not None and status == 200 and scope["method"] == "GET"
                streaming = subscribed and not self._stopping
                await wire.respond(status, headers, reply, keep_open=streaming)
            if streaming:
                await _stream(outlet, wire)
        finally:
            if outlet.unsubscribe:
                outlet.unsubscribe()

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


@asynccontextmanager
async def _spool() -> AsyncIterator[IO[bytes]]:
    """Freeing a large file's blocks takes the disk a while, which the event loop must not wait for."""
    with SpooledTemporaryFile(IN_MEMORY_BYTES) as file:
        yield file
        if not file.closed and file.seek(0, os.SEEK_END) > IN_MEMORY_BYTES:
            await asyncio.to_thread(file.close)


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
