import os
import random
import signal
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.faults.game import Game
from tests.harness import Server, needs_postgres, wait_until

KILLS = 20


def workers_of(server):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has ended meanwhile
            is_child = f"\nPPid:\t{server.process.pid}\n" in (process / "status").read_text()
            if is_child and b"spawn_main" in (process / "cmdline").read_bytes():
                found.append(int(process.name))
    return found


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=needs_postgres)])
def test_twenty_kills_during_play_lose_and_repeat_nothing(workers):
    chance = random.Random(workers)
    with Server(workers=workers) as server, Game(server) as game:
        with game.playing():
            for _ in range(KILLS):
                time.sleep(chance.uniform(0, 0.1))  # to land in different parts of a request
                for worker in workers_of(server):  # which would otherwise finish their requests
                    os.kill(worker, signal.SIGKILL)
                server.kill()
                server.start()
                game.wait_for_answers()
        assert all(device.failures for device in game.devices)
        game.assert_all_is_well()


@needs_postgres
def test_a_killed_worker_is_replaced_while_play_goes_on(server, game):
    with game.playing():
        first, second = workers_of(server)
        for worker in (first, second):
            os.kill(worker, signal.SIGKILL)
            wait_until(lambda worker=worker: len(set(workers_of(server)) - {worker}) == 2)
            game.wait_for_answers()
    game.assert_all_is_well()
