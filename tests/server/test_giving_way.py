"""A large job pauses for pages and actions, but not for ever, and nothing else ever pauses."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from campaigns.bulk import giving_way
from fieldsheet.server.lanes import Lanes
from tests.harness import PATIENCE_SECONDS


def order_of(page, job):
    """The job starts while the page is being made. Each is given what tells that the other has got there."""
    done, job_started, job_ended = [], threading.Event(), threading.Event()

    def run_page():
        page(job_started, job_ended)
        done.append("page")

    def run_job():
        job_started.set()
        job()
        done.append("job")
        job_ended.set()

    async def run():
        lanes = Lanes()
        await asyncio.gather(
            lanes.run("GET", "/c/a/panel/", run_page), lanes.run("POST", "/import/", run_job)
        )

    with ThreadPoolExecutor(1) as apart:  # from the browser tests' event loop
        apart.submit(asyncio.run, run()).result(PATIENCE_SECONDS)
    return done


def test_a_job_waits_for_a_page(monkeypatch):
    monkeypatch.setattr(giving_way, "LONGEST_PAUSE_SECONDS", 10 * PATIENCE_SECONDS)

    def page(job_started, job_ended):
        job_started.wait()
        giving_way.give_way()
        job_ended.wait(0.05)

    assert order_of(page, giving_way.give_way) == ["page", "job"]


def test_a_page_that_is_stuck_does_not_stop_a_job():
    assert order_of(lambda job_started, job_ended: job_ended.wait(), giving_way.give_way) == ["job", "page"]
