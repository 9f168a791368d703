"""A GM and a player at a real server, over plain HTTP."""

import json
import queue
import secrets
import socket
import threading
from contextlib import closing, suppress

import httpx

from tests.harness import PATIENCE_SECONDS

SEAT_TWO_PEOPLE = """
import json
from django.conf import settings
from django.test import Client
from campaigns import accounts, seats

def cookies(user):
    client = Client()
    client.force_login(user)
    session = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"
    return f"{session}; {settings.CSRF_COOKIE_NAME}={'x' * 32}"

gm, player = accounts.new_user("Mara", is_superuser=True), accounts.new_user("Zoë")
campaign = seats.start_campaign(gm, "Night <b>shift</b>", "percentile").campaign
seat = seats.join(campaign.invitation, player, "Zoë")
print(json.dumps([campaign.id, seat.id, cookies(gm), cookies(player)]))
"""


class Table:
    def __init__(self, server, origin=None, verify=False):
        self.server, self._origin, self._verify = server, origin or server.url, verify
        self.id, self.seat_id, self.gm, self.player = json.loads(server.python(SEAT_TWO_PEOPLE))
        self._client = httpx.Client(
            timeout=PATIENCE_SECONDS, headers={"Connection": "close", "Origin": self._origin}, verify=verify
        )

    def get(self, path, cookies):
        return self._client.get(self._origin + path, headers={"Cookie": cookies})

    def act(self, path, **data):
        """Does something as the GM, and returns the id of its entry."""
        headers = {"Cookie": self.gm, "X-CSRFToken": "x" * 32, "Idempotency-Key": secrets.token_hex(8)}
        response = self._client.post(f"{self._origin}/c/{self.id}/{path}", data=data, headers=headers)
        assert response.status_code == 200, response.text + self.server.output
        return response.headers["Fieldsheet-Entry"]

    def act_in_public(self):
        return self.act(f"seat/{self.seat_id}/name", name=secrets.token_hex(4))

    def act_in_secret(self):
        return self.act("invitation")

    def listen(self, cookies, cursor="", origin=None):
        url = f"{origin or self._origin}/c/{self.id}/stream?cursor={cursor}"
        return Stream(url, cookies, self._verify)


class Stream:
    """Reads server-sent events in the background. `replay` holds those that came before "ready"."""

    def __init__(self, url, cookies, verify):
        self._client = httpx.Client(timeout=PATIENCE_SECONDS, headers={"Cookie": cookies}, verify=verify)
        self.response = self._client.send(self._client.build_request("GET", url), stream=True)
        assert self.response.status_code == 200
        self._events = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()
        self.replay = self.until("event: ready")[:-1]

    def _read(self):
        lines = []
        with suppress(httpx.TransportError), closing(self._client):
            for line in self.response.iter_lines():
                if line:
                    lines.append(line)
                else:
                    self._events.put("\n".join(lines))
                    lines = []
        self._events.put(None)

    def _arriving(self):
        heartbeats = 0
        for event in iter(lambda: self._events.get(timeout=PATIENCE_SECONDS), None):
            yield event
            heartbeats += "event: ping" in event
            assert heartbeats < 10, "gave up waiting"

    def until(self, text):
        """The events up to the first that holds `text`."""
        events = []
        for event in self._arriving():
            events.append(event)
            if text in event:
                return events
        raise AssertionError(f"The stream ended without {text}: {events}")

    def until_it_ends(self):
        return list(self._arriving())

    def close(self):
        with suppress(OSError):
            self.response.extensions["network_stream"].get_extra_info("socket").shutdown(socket.SHUT_RDWR)


def entry_ids(events):
    return [line[4:] for event in events for line in event.splitlines() if line.startswith("id: ")]
