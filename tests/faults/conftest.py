import sys

import pytest

from tests.faults.game import Game
from tests.harness import POSTGRES_URL, Server

# Some faults are made with /proc and prlimit.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="module")
def server():
    with Server(workers=2 if POSTGRES_URL else 1) as running:
        yield running


@pytest.fixture
def game(server):
    with Game(server) as seated:
        yield seated
