"""Carries news between workers and hosts that share a PostgreSQL database, by LISTEN and NOTIFY.

A message is a few words: the sender, a verb and ids. Entries themselves are read from the journal.
"""

import logging
import secrets
import threading
import time
from typing import TYPE_CHECKING

from django.db import close_old_connections, connection

from campaigns.live import presence, subscriptions

if TYPE_CHECKING:
    import psycopg

CHANNEL = "fieldsheet"
APPLICATION_NAME = "fieldsheet relay"
TICK_SECONDS = 0.25
ALIVE_SECONDS = 3
EXPIRY_SECONDS = 10
WORKER = secrets.token_hex(6)

log = logging.getLogger(__name__)


def tell_others(*words: str) -> None:
    """Inside a transaction, PostgreSQL sends it on commit and never otherwise."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, " ".join([WORKER, *words])])


class Relay(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="relay", daemon=True)
        self.listening = threading.Event()
        self._last_heard: dict[str, float] = {}
        self._told: set[tuple[str, str]] = set()
        self._outbox: list[str] = []
        self._next_alive = 0.0

    def run(self) -> None:
        while True:
            try:
                self._listen()
            except Exception as error:
                if self.listening.is_set():
                    log.warning("Lost touch with other workers, and will keep trying: %s", error)
                self.listening.clear()
                time.sleep(TICK_SECONDS)

    def _listen(self) -> None:
        import psycopg  # only now: a host that uses SQLite need not have it

        parameters = connection.get_connection_params()
        parameters["application_name"] = APPLICATION_NAME
        with psycopg.connect(**parameters, autocommit=True) as line:
            line.execute(f"LISTEN {CHANNEL}")
            # Anything may have been missed, so browsers reconnect: authorised afresh, and caught up.
            subscriptions.end_all()
            self._told, self._outbox = set(), ["start"]
            self._forget_silent(since=time.monotonic())
            self.listening.set()
            while True:
                self._speak(line)
                for notice in line.notifies(timeout=TICK_SECONDS):
                    self._hear(*notice.payload.split())
                self._forget_silent(since=time.monotonic() - EXPIRY_SECONDS)

    def _speak(self, line: "psycopg.Connection") -> None:
        held = presence.held_here()
        news = self._outbox
        news += [f"here {campaign} {seat}" for campaign, seat in held - self._told]
        news += [f"gone {campaign} {seat}" for campaign, seat in self._told - held]
        self._told, self._outbox = held, []
        if news or time.monotonic() > self._next_alive:
            self._next_alive = time.monotonic() + ALIVE_SECONDS
            payloads = [f"{WORKER} {words}" for words in news or ["alive"]]
            line.execute("SELECT pg_notify(%s, words) FROM unnest(%s::text[]) words", [CHANNEL, payloads])

    def _hear(self, worker: str, *words: str) -> None:
        if worker == WORKER:
            return
        if worker not in self._last_heard:
            self._outbox.append(f"ask {worker}")
        self._last_heard[worker] = time.monotonic()
        match words:
            case ["entry", campaign_id] if subscriptions.of(campaign_id):
                close_old_connections()
                subscriptions.advance(campaign_id)
            case ["nudge", campaign_id, topic]:
                subscriptions.tell_gms(campaign_id, topic)
            case ["close", campaign_id]:
                subscriptions.end(campaign_id)
            case ["here" | "gone" as verb, campaign_id, seat_id]:
                presence.hear(worker, campaign_id, seat_id, present=verb == "here")
            case ["ask", asked] if asked == WORKER:
                self._outbox += [f"here {campaign} {seat}" for campaign, seat in self._told]
            case ["start"]:
                presence.forget(worker)

    def _forget_silent(self, since: float) -> None:
        for worker in [worker for worker, heard in self._last_heard.items() if heard <= since]:
            del self._last_heard[worker]
            presence.forget(worker)
