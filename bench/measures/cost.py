"""Server CPU and requests for an action and all that it sets off in real browsers, against a release."""

import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, Request, sync_playwright

from bench import sites
from bench.browsers import LAPTOP, PHONE, context_for
from bench.cast import Order, Person
from bench.client import Failed
from bench.effort import Effort
from bench.report import ms, section, verdict
from tests.harness import launch_chromium

RELEASE = "8829043"
LESS_CPU = 3
MOST_REQUESTS = 1.5
QUIET_MILLISECONDS = 80
SKILLS = ["search", "alertness", "firearms", "athletics", "persuade", "stealth"]
# How often each comes up in a hundred actions of an evening.
EVENING = {
    "A roll that succeeds": 30,
    "A roll that fails": 35,
    "A change of HP": 12,
    "A change of WP": 5,
    "A call on two players": 4,
    "The answer to a call": 8,
    "A SAN test": 4,
    "Undoing a failed roll": 2,
}
_POST = "([path, values]) => void htmx.ajax('POST', path, {source: document.getElementById('live'), values})"


class Cost(NamedTuple):
    cpu: float
    requests: float


def measure(effort: Effort) -> None:
    orders = [Order(entries=effort.usual_entries // 10)]
    with (
        _checkout(RELEASE) as release,
        sites.product(orders, source=release) as old,
        sites.product(orders) as new,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        evenings = [Evening(browser, site) for site in (old, new)]
        for number in range(effort.rounds + 1):
            for evening in evenings:
                if number == 1:
                    evening.costs.clear()  # the first round only warms up
                evening.play_a_round(SKILLS[number % len(SKILLS)])
        before, now = (evening.medians() for evening in evenings)
    rows = [_row(action, before[action], now[action]) for action in EVENING]
    section(
        "What an action costs",
        f"The default install against commit {RELEASE}, taking turns for {effort.rounds} rounds. A GM's "
        "panel and two phones are open in Chromium. Each figure is the median for an action and everything "
        "that the three pages ask for because of it. An evening weighs each action by its share. The target "
        f"is {LESS_CPU}× less server CPU, with {MOST_REQUESTS} requests or fewer.",
        ["Action", "Share", "CPU before", "CPU now", "Less", "Requests", "Result"],
        [*rows, _row("**An evening**", _weighed(before), _weighed(now))],
    )


def _weighed(costs: dict[str, Cost]) -> Cost:
    every = [costs[action] for action, share in EVENING.items() for _ in range(share)]
    return Cost(mean(each.cpu for each in every), mean(each.requests for each in every))


def _row(action: str, before: Cost, now: Cost) -> list[str]:
    ratio = before.cpu / now.cpu
    return [
        action,
        f"{EVENING.get(action, 100)}%",
        ms(before.cpu),
        ms(now.cpu),
        f"{ratio:.1f}×",
        f"{before.requests:.1f} → {now.requests:.1f}",
        verdict(ratio >= LESS_CPU and now.requests <= MOST_REQUESTS),
    ]


@contextmanager
def _checkout(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=sites.ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


class Evening:
    """Three open pages. Actions go through a page's own outbox, with the dice given so that both agree."""

    def __init__(self, browser: Browser, site: sites.Site) -> None:
        self.site, self.table = site, site.tables[0]
        self.costs: dict[str, list[Cost]] = defaultdict(list)
        self._requests = 0
        self._unanswered: set[Request] = set()
        self._pages = {person.page: self._open(browser, person) for person in self.table.six[:3]}

    def _open(self, browser: Browser, person: Person) -> Page:
        page = context_for(browser, self.site, person, PHONE if person.character_id else LAPTOP).new_page()
        page.on("request", self._asked)
        page.on("requestfinished", self._answered)
        page.on("requestfailed", self._answered)
        page.goto(self.site.server.url + person.path)
        page.wait_for_selector("#live.good")
        page.dispatch_event("#live", "click")  # after which a page reads its hidden tabs, once
        page.wait_for_selector("[data-later]", state="detached")
        return page

    def _asked(self, request: Request) -> None:
        if request.resource_type != "eventsource":
            self._requests += 1
            self._unanswered.add(request)

    def _answered(self, request: Request) -> None:
        self._unanswered.discard(request)

    def medians(self) -> dict[str, Cost]:
        return {action: Cost(*map(median, zip(*costs, strict=True))) for action, costs in self.costs.items()}

    def play_a_round(self, skill: str) -> None:
        """It leaves the sheets as they were."""
        gm, player, fellow = self.table.six[:3]
        self._settle()
        self._post("A roll that succeeds", player, f"{player.path}roll", key=skill, dice=2)
        failed = self._post("A roll that fails", player, f"{player.path}roll", key=skill, dice=98)
        self._post("Undoing a failed roll", player, f"{player.table_path}undo/{failed}")
        for name in ("HP", "WP"):
            for step in (-1, 1):
                self._post(f"A change of {name}", player, f"{player.path}resource", resource=name, step=step)
        who = [player.character_id, fellow.character_id]
        self._post(
            "A call on two players", gm, f"{gm.table_path}task/call", who=who, key="search", name="Search"
        )
        for person, die in ((player, 2), (fellow, 98)):
            path = self._pages[person.page].get_attribute(".prompt[hx-post*='/answer/']", "hx-post")
            self._post("The answer to a call", person, str(path), dice=die)
        shock = {"loss": "1/1D6", "source": "violence", "dice": 2}
        tested = self._post("A SAN test", player, f"{player.path}san", **shock)
        self._post("Tidying up", gm, f"{gm.table_path}undo/{tested}", confirmed="on")

    def _post(self, action: str, person: Person, path: str, **values: Any) -> str:
        """Returns the id of its entry."""
        page = self._pages[person.page]
        with self._counting(action), page.expect_response(lambda each: each.url.endswith(path)) as reply:
            page.evaluate(_POST, [path, values])
        if not (entry_id := reply.value.headers.get("fieldsheet-entry")):
            raise Failed(f"{action} changed nothing: {reply.value.text()[:200]}")
        return entry_id

    @contextmanager
    def _counting(self, action: str) -> Iterator[None]:
        cpu, requests = self.site.worker_cpu_seconds(), self._requests
        yield
        self._settle()
        self.costs[action].append(Cost(self.site.worker_cpu_seconds() - cpu, self._requests - requests))

    def _settle(self) -> None:
        """Until every page has had time to ask for something, and none has."""
        seen = -1
        while self._unanswered or seen != self._requests:
            seen = -1 if self._unanswered else self._requests
            for page in self._pages.values():
                page.evaluate(f"new Promise((wake) => setTimeout(wake, {QUIET_MILLISECONDS // 3}))")
