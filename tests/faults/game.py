"""A GM and a player with one sheet open, and the promises that must hold whatever befalls the server."""

import random
import sqlite3
import threading
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import pairwise

import psycopg

from tests.faults.device import Device, Letter
from tests.harness import PATIENCE_SECONDS, wait_until
from tests.server.table import Table

STARTING_HP = 500  # far from both ends, so that every step counts in full
LONGEST_THOUGHT_SECONDS = 0.06

Entry = namedtuple("Entry", "id seq key audience quiet")


class Game(ExitStack):
    def __init__(self, server):
        super().__init__()
        self.server, self.table = server, Table(server)
        self.table.act("blank-operative")
        [(self.character_id,)] = self.sql(
            f"SELECT id FROM sheets_character WHERE campaign_id = '{self.table.id}'"
        )
        self._sheet = f"s/{self.character_id}"
        self.table.act(f"{self._sheet}/seat", seat=self.table.seat_id)
        self.table.act(f"{self._sheet}/maximum", resource="HP", value=2 * STARTING_HP - 1)
        self.table.act(f"{self._sheet}/resource", resource="HP", how="set", value=STARTING_HP)
        self._entries_before_play = len(self.journal())
        self.devices = []
        self.gm, self.player = self.open_sheet(self.table.gm), self.open_sheet(self.table.player)

    def open_sheet(self, cookies):
        device = self.enter_context(closing(Device(self.table, cookies, self.character_id)))
        self.devices.append(device)
        wait_until(lambda: device.connections)
        return device

    def on_sheet(self, action, **values):
        return Letter(f"{self._sheet}/{action}", values)

    def step(self, amount):
        return self.on_sheet("resource", resource="HP", step=amount)

    def roll(self, **options):
        return self.on_sheet("roll", key="search", **options)

    def sql(self, statement):
        """Straight to the database, past the server."""
        if url := self.server.env["DATABASE_URL"]:
            connection = psycopg.connect(url, autocommit=True)
        else:
            connection = sqlite3.connect(self.server.data_dir / "fieldsheet.sqlite3", isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def journal(self):
        columns = ", ".join(Entry._fields)
        rows = self.sql(f"SELECT {columns} FROM campaigns_entry WHERE campaign_id = '{self.table.id}'")
        return sorted(map(Entry._make, rows), key=lambda entry: entry.seq)

    def hp(self):
        where = f"character_id = '{self.character_id}' AND name = 'HP'"
        return self.sql(f"SELECT current FROM sheets_resource WHERE {where}")[0][0]

    @contextmanager
    def playing(self):
        """Every device taps away until the block ends."""
        over = threading.Event()

        def play(device, seed):
            chance = random.Random(seed)
            while not over.wait(chance.uniform(0, LONGEST_THOUGHT_SECONDS)):
                letters = [self.step(chance.choice([-2, -1, 1, 2])), self.roll()]
                letters += [self.roll(secret="on")] if device is self.gm else []
                device.post(chance.choice(letters)).result(PATIENCE_SECONDS)

        with ThreadPoolExecutor(len(self.devices)) as pool:
            people = [pool.submit(play, device, seed) for seed, device in enumerate(self.devices)]
            try:
                self.wait_for_answers()
                yield
                self.wait_for_answers()
            finally:
                over.set()
        for person in people:
            person.result()

    def wait_for_answers(self):
        self._wait_for_each(lambda device: len(device.answered), more=2)

    def wait_for_failures(self):
        self._wait_for_each(lambda device: device.failures, more=2)

    def _wait_for_each(self, count, more):
        goals = {device: count(device) + more for device in self.devices}
        wait_until(lambda: all(count(device) >= goal for device, goal in goals.items()))

    def assert_every_change_was_applied_once(self):
        answered = [pair for device in self.devices for pair in device.answered]
        assert [(reply.status_code, reply.text) for _, reply in answered if reply.status_code != 200] == []
        acknowledged = {(letter.key, reply.headers["Fieldsheet-Entry"]) for letter, reply in answered}
        journal = self.journal()
        assert [entry.seq for entry in journal] == list(range(1, len(journal) + 1))
        played = [(entry.key, entry.id) for entry in journal[self._entries_before_play :]]
        assert sorted(played) == sorted(acknowledged)
        steps = {letter.key: letter.values.get("step", 0) for letter, _ in answered}
        assert self.hp() == STARTING_HP + sum(steps.values())

    def assert_every_screen_equals_the_database(self):
        journal = self.journal()
        for device in self.devices:
            visible = [entry for entry in journal if device is self.gm or entry.audience != "gm"]
            self._assert_shows(device, visible)

    def _assert_shows(self, device, entries):
        wait_until(lambda: device.cursor == entries[-1].id)
        place = {entry.id: number for number, entry in enumerate(entries)}
        for (earlier, _), (later, read_again) in pairwise(device.streamed):
            moved = place[later] - place[earlier]
            assert moved == 1 or (read_again and moved > 1)
        lines = [entry.id for entry in reversed(entries) if not entry.quiet]
        assert device.feed == lines[: max(1, len(device.feed))]
        assert device.hp == self.hp()

    def assert_all_is_well(self):
        self.assert_every_change_was_applied_once()
        self.assert_every_screen_equals_the_database()
        assert self.table.get("/healthz", "").status_code == 200
