"""Several servers on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
import pytest

from tests.harness import Server, needs_postgres
from tests.server.table import Table, entry_ids

pytestmark = needs_postgres

SHARED_SECRET = {"FIELDSHEET_SECRET_KEY": "the hosts of one site share their secret"}


@pytest.fixture(scope="module")
def hosts():
    """They start at the same moment, on an empty database."""
    with closing(Server(env=SHARED_SECRET, workers=2)) as first:
        shared = SHARED_SECRET | {"DATABASE_URL": first.database_url}
        with closing(Server(env=shared, postgres=False)) as second, ThreadPoolExecutor(2) as pool:
            yield list(pool.map(Server.start, [first, second]))


def test_an_entry_written_on_one_host_reaches_the_other_in_order(hosts):
    table = Table(hosts[0])
    stream = table.listen(table.player, origin=hosts[1].url)
    table.act_in_secret()
    written = [table.act_in_public() for _ in range(10)]
    assert entry_ids(stream.until(written[-1])) == written


def test_nudges_and_closings_reach_every_host(hosts):
    table = Table(hosts[0])
    streams = [table.listen(table.gm, origin=host.url) for host in hosts]
    hosts[0].python(
        f"from campaigns.live import hub; hub.nudge('{table.id}', 'rejoin'); hub.close_campaign('{table.id}')"
    )
    assert ["rejoin" in "".join(stream.until_it_ends()) for stream in streams] == [True, True]


def test_presence_crosses_hosts_and_lapses_when_one_is_killed(hosts):
    table = Table(hosts[0])
    gm = table.listen(table.gm, origin=hosts[1].url)
    table.listen(table.player)
    assert entry_ids(gm.until("presence")) == []
    hosts[0].kill()
    try:
        assert entry_ids(gm.until("presence")) == []
    finally:
        hosts[0].start()


def test_losing_every_connection_fails_no_request_and_loses_no_entry(hosts):
    table = Table(hosts[0])
    seen = table.act_in_public()
    stream = table.listen(table.player, cursor=seen, origin=hosts[1].url)
    with psycopg.connect(hosts[0].database_url) as database:
        database.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    stream.until_it_ends()
    assert {httpx.get(f"{host.url}/healthz", timeout=30).status_code for host in hosts * 5} == {200}
    missed = table.act_in_public()
    stream = table.listen(table.player, cursor=seen, origin=hosts[1].url)
    latest = table.act_in_public()
    assert entry_ids(stream.replay + stream.until(latest)) == [missed, latest]
