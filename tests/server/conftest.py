import pytest

from tests.harness import Server
from tests.server.table import Table


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def idle():
    """Data of its own, and a server that has not been started."""
    server = Server()
    yield server
    server.close()


@pytest.fixture
def remote_table(server):
    return Table(server)
