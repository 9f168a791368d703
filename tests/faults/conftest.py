import sys
from pathlib import Path

import pytest

from tests.faults.game import Game
from tests.harness import POSTGRES_URL, Server, needs_postgres

# Some faults are made with /proc and prlimit.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


def pytest_collection_modifyitems(config, items):
    """The faults that only PostgreSQL can have are no part of a run on SQLite."""
    if POSTGRES_URL:
        return
    here = [item for item in items if item.path.parent == Path(__file__).parent]
    left_out = [item for item in here if needs_postgres.mark in item.iter_markers()]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="module")
def server():
    with Server(workers=2 if POSTGRES_URL else 1) as running:
        yield running


@pytest.fixture
def game(server):
    with Game(server) as seated:
        yield seated
