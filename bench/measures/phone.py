"""A sheet opened with an empty cache on a slow phone, and its first tap."""

from pathlib import Path
from statistics import median
from time import sleep

from playwright.sync_api import Browser, sync_playwright

from bench import sites
from bench.browsers import PHONE, context_for
from bench.cast import Order
from bench.effort import Effort
from bench.report import kb, ms, section, verdict
from tests.harness import launch_chromium

CPU_SLOWDOWN = 4
BYTES_A_SECOND = 1_600_000 / 8
LATENCY_MILLISECONDS = 150
USABLE_SECONDS = 1
ACKNOWLEDGED_SECONDS = 0.05
PRESS_SECONDS = 0.08  # about as long as a finger rests in a quick tap


def measure(effort: Effort) -> None:
    with sites.product([Order(entries=effort.usual_entries)]) as site, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        _visit(browser, site)  # warms the server; every visit has a cache of its own
        visits = [
            _visit(browser, site) | {"pressed": _visit(browser, site, PRESS_SECONDS)["acknowledged"]}
            for _ in range(effort.rounds)
        ]

    def timed(label: str, name: str, target: float = 0) -> list[str]:
        seconds = [visit[name] / 1000 for visit in visits]
        judged = [ms(target), verdict(median(seconds) <= target)] if target else ["", ""]
        return [label, ms(median(seconds)), ms(max(seconds)), *judged]

    sizes = [visit["bytes"] for visit in visits]
    section(
        "A cold sheet on a phone",
        f"Chromium {browser.version} with a {CPU_SLOWDOWN}× slower CPU, {BYTES_A_SECOND * 8 / 1e6} Mbit/s "
        f"and {LATENCY_MILLISECONDS} ms of latency; {effort.rounds} visits to the default install. "
        "A tap is timed from the finger's lifting. The first touch fetches more scripts, which an instant "
        "tap has to wait for.",
        ["Measure", "Median", "Worst", "Target", "Result"],
        [
            timed("First paint", "painted"),
            timed("Usable: painted, with its scripts run", "usable", USABLE_SECONDS),
            timed("Live", "live"),
            timed("First tap to its acknowledgement on screen", "acknowledged", ACKNOWLEDGED_SECONDS),
            timed(f"The same, the finger resting {PRESS_SECONDS * 1000:.0f} ms", "pressed"),
            ["First view, as transferred", kb(median(sizes)), kb(max(sizes)), "", ""],
        ],
    )


def _visit(browser: Browser, site: sites.Site, press_seconds: float = 0) -> dict[str, float]:
    player, url = site.tables[0].player, site.server.url
    with context_for(browser, site, player, PHONE) as context:
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        speeds = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MILLISECONDS, **speeds}
        )
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(url + player.path)
        loading = page.evaluate("stopwatch.loading()")
        # By position: Playwright's own checks before a tap would run on the slowed page during it.
        x, y = page.evaluate("stopwatch.aim()")
        if press_seconds:
            devtools.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
            )
            sleep(press_seconds)
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            page.touchscreen.tap(x, y)
        return loading | page.evaluate("stopwatch.tap")
