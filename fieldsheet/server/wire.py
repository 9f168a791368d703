"""One HTTP exchange, in ASGI's terms."""

import asyncio
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Any

Headers = list[tuple[bytes, bytes]]

CHUNK_BYTES = 2**16
SILENCE_SECONDS = 30


@dataclass
class Wire:
    request_headers: Headers
    receive: Any
    send: Any

    async def read_body(self, body: IO[bytes], limit: int) -> bool:
        """False if it was too large, stalled or cut short. The client has then had its answer."""
        declared = int(dict(self.request_headers).get(b"content-length", 0))
        while max(declared, body.tell()) <= limit:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    message = await self.receive()
            except TimeoutError:
                await self._refuse(408, "The upload stalled. Nothing was changed.")
                return False
            if message["type"] == "http.disconnect":
                return False
            body.write(message.get("body", b""))
            if not message.get("more_body") and body.tell() <= limit:
                return True
        await self._refuse(413, f"That is too large: the limit is {limit // 2**20} MB. Nothing was changed.")
        return False

    async def respond(self, status: int, headers: Headers, body: IO[bytes], keep_open: bool = False) -> None:
        """Sends what has been written to `body`."""
        size = body.tell()
        body.seek(0)
        if keep_open:
            headers = [pair for pair in headers if pair[0] not in (b"content-length", b"content-encoding")]
        elif size and b"content-length" not in dict(headers):
            headers = [*headers, (b"content-length", b"%d" % size)]
        await self.send({"type": "http.response.start", "status": status, "headers": headers})
        while size - body.tell() > CHUNK_BYTES:
            await self.write(body.read(CHUNK_BYTES))
            await asyncio.sleep(0)  # a reader that keeps up would otherwise have the event loop to itself
        await self.write(body.read(), last=not keep_open)

    async def write(self, chunk: bytes, last: bool = False) -> None:
        await self.send({"type": "http.response.body", "body": chunk, "more_body": not last})

    async def wait_for_disconnect(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass

    async def _refuse(self, status: int, message: str) -> None:
        body = BytesIO()
        body.write(message.encode())
        await self.respond(status, [(b"content-type", b"text/plain; charset=utf-8")], body)
