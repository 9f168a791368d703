"""An open sheet that keeps the rules of outbox.js, stream.js and parts.js, with shorter pauses."""

import re
import secrets
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from tests.server.table import entry_ids

PAUSE_SECONDS = 0.1
SILENCE_SECONDS = 10
# Left to itself the kernel would take in megabytes for a reader that has stalled.
SMALL_WINDOW = (socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
WATCHED_PARTS = ("vitals", "journal")


@dataclass
class Letter:
    path: str
    values: dict
    key: str = field(default_factory=lambda: secrets.token_hex(8))


def is_final(reply):
    """Whether the outbox lets go of a letter on this reply, as saved or as refused."""
    return "Fieldsheet-Reply" in reply.headers or reply.status_code == 400 or 403 < reply.status_code < 502


class Device:
    def __init__(self, table, cookies, character_id):
        self._stream_path = f"/c/{table.id}/stream"
        self._campaign_path = f"/c/{table.id}/"
        self.sheet_path = f"/c/{table.id}/s/{character_id}/"
        self._page = f"sheet:{character_id}"
        self.headers = {"Cookie": cookies, "X-CSRFToken": "x" * 32, "Fieldsheet-Page": self._page}
        self._client = httpx.Client(
            base_url=table.server.url,
            headers=self.headers,
            timeout=SILENCE_SECONDS,
            transport=httpx.HTTPTransport(verify=False, socket_options=[SMALL_WINDOW]),
        )
        self.answered = []  # each letter with its last reply
        self.failures = 0
        self.connections = 0
        self.reading = threading.Event()
        self.reading.set()
        self._closed = threading.Event()
        self._showing = threading.Lock()
        self._socket = None
        self._load()
        self._outbox, self._listener = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._listening = self._listener.submit(self._listen)

    def _load(self):
        html = self._client.get(self.sheet_path).raise_for_status().text
        self.cursor = re.search(r'data-cursor="(.*?)"', html)[1]
        self.streamed = [(self.cursor, True)]  # each id, and whether it came with word to read all again
        self._watching = {
            part: {"*", *re.search(rf'id="{part}" data-src=".*?" data-watch="(.*?)"', html)[1].split()}
            for part in WATCHED_PARTS
        }
        for part in WATCHED_PARTS:
            self._read(part)

    def close(self):
        self._closed.set()
        self.reading.set()
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
        self._outbox.shutdown()
        self._listener.shutdown()
        self._client.close()
        self._listening.result()

    def send_once(self, letter):
        headers = {"HX-Request": "true", "Idempotency-Key": letter.key}
        return self._client.post(self._campaign_path + letter.path, data=letter.values, headers=headers)

    def post(self, letter):
        """Queues it, and returns a future of the last reply."""
        return self._outbox.submit(self._send, letter)

    def _send(self, letter):
        while not self._closed.is_set():
            with suppress(httpx.TransportError):
                if is_final(reply := self.send_once(letter)):
                    with self._showing:
                        if reply.headers.get("Fieldsheet-Entry") not in dict(self.streamed[1:]):
                            self._apply(reply.text)
                    self.answered.append((letter, reply))
                    return reply
            self.failures += 1
            self._closed.wait(PAUSE_SECONDS)
        return None

    def _listen(self):
        while not self._closed.is_set():
            query = {"page": self._page, "cursor": self.cursor}
            with (
                suppress(httpx.TransportError),
                self._client.stream("GET", self._stream_path, params=query) as response,
            ):
                self._socket = response.extensions["network_stream"].get_extra_info("socket")
                if response.status_code == 200:
                    self._follow(response)
            self._closed.wait(PAUSE_SECONDS)

    def _follow(self, response):
        unfinished = ""
        for text in response.iter_text():
            self.reading.wait()
            if self._closed.is_set():
                return
            *events, unfinished = (unfinished + text).split("\n\n")
            for event in events:
                self.connections += event.startswith("event: ready")
                with self._showing:
                    self._apply(event)
                    for self.cursor in entry_ids([event]):
                        self.streamed.append((self.cursor, 'data-stale="*"' in event))

    def _apply(self, html):
        for entry_id in re.findall(r'id="e-([^"]+)"[^>]* data-into="#feed"', html):
            self.feed = [entry_id, *(other for other in self.feed if other != entry_id)]
        if 'aria-label="HP"' in html:
            self._show("vitals", html)
        stale = set(" ".join(re.findall(r'data-stale="(.*?)"', html)).split())
        for part, topics in self._watching.items():
            if topics & stale:
                self._read(part)

    def _read(self, part):
        while not self._closed.is_set():
            with suppress(httpx.TransportError):
                reply = self._client.get(f"{self.sheet_path}part/{part}", headers={"HX-Request": "true"})
                if "Fieldsheet-Reply" in reply.headers:
                    self._show(part, reply.text)
                    return
            self._closed.wait(PAUSE_SECONDS)

    def _show(self, part, html):
        if part == "vitals":
            self.hp = int(re.search(r'aria-label="HP" aria-valuenow="(\d+)"', html)[1])
        else:
            self.feed = re.findall(r'id="e-([^"]+)"', html)  # newest first
