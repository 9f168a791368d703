"""Whatever waits for the database, or takes long, leaves threads for everybody else."""

import asyncio
import re
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from fieldsheet.server.lanes import THREADS, Lanes
from tests.harness import PATIENCE_SECONDS, SQLITE_FILE, Server, wait_until

MANY = 3 * THREADS


@pytest.mark.parametrize(
    ("stuck", "passing"),
    [
        ("POST /c/table{}/roll", "GET /c/table1/panel/"),
        ("POST /c/busy/s/sheet{}/roll", "POST /c/other/roll"),
        ("GET /c/table{}/export/campaign", "POST /c/other/roll"),
        ("POST /c/table{}/handouts/upload", "GET /c/other/panel/"),
        ("POST /import/", "POST /c/other/import/confirm"),
    ],
)
def test_a_queue_of_one_kind_lets_another_pass(stuck, passing):
    usual = sys.getswitchinterval()

    async def run():
        lanes, released = Lanes(), threading.Event()
        queue = asyncio.gather(*(lanes.run(*stuck.format(n).split(), released.wait) for n in range(MANY)))
        await asyncio.sleep(0)
        try:
            return await asyncio.wait_for(lanes.run(*passing.split(), lambda: "answered"), PATIENCE_SECONDS)
        finally:
            released.set()
            await queue

    with ThreadPoolExecutor(1) as apart:  # from the browser tests' event loop
        assert apart.submit(asyncio.run, run()).result() == "answered"
    assert sys.getswitchinterval() == pytest.approx(usual)


def token_in(page):
    return re.search(r'name="csrfmiddlewaretoken"\s+value="(\w+)"', page.text)[1]


@pytest.fixture
def site():
    with Server(demo=True, postgres=False) as server:
        yield server


@pytest.fixture
def gm(site):
    with httpx.Client(follow_redirects=True, timeout=PATIENCE_SECONDS, trust_env=False) as client:
        link = site.links["Administrator"]
        panel = client.post(link, data={"csrfmiddlewaretoken": token_in(client.get(link))})
        client.headers["X-CSRFToken"] = token_in(client.get(site.url))
        client.base_url = re.match(r".*/c/\w+/", str(panel.url))[0]
        yield client


def test_pages_and_exports_are_served_while_the_database_is_locked(site, gm):
    with closing(sqlite3.connect(site.data_dir / SQLITE_FILE)) as locker, ThreadPoolExecutor(MANY) as senders:
        locker.execute("BEGIN IMMEDIATE")
        writes = [senders.submit(gm.post, "archive", data={}) for _ in range(MANY)]
        for path in "panel/", "export/campaign", "export/journal", "export/characters":
            assert gm.get(path).status_code == 200
        assert not any(write.done() for write in writes)
        locker.rollback()
        assert {write.result().status_code for write in writes} == {200}


DIE_WHILE_IMPORTING = """
import os
from campaigns.models import User
from screens.transfer.campaign_file import importing
importing.check_saved = lambda gm: os._exit(0)
importing.import_campaign(User.objects.first(), open("campaign.json", "rb"), "key")
"""


def test_what_a_killed_import_left_is_gone_after_a_restart(site, gm):
    def counts():
        with closing(sqlite3.connect(site.data_dir / SQLITE_FILE)) as database:
            tables = "campaigns_campaign", "campaigns_entry", "sheets_rating"
            return [database.execute(f"SELECT count(*) FROM {table}").fetchone() for table in tables]

    (site.folder / "campaign.json").write_bytes(gm.get("export/campaign").content)
    before = counts()
    site.kill()
    site.python(DIE_WHILE_IMPORTING)
    assert counts() > before
    site.start()
    wait_until(lambda: counts() == before)
