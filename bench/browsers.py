"""Real browsers, signed in."""

from typing import Any

from playwright.sync_api import Browser, BrowserContext

from bench.cast import Person
from bench.sites import Site

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def context_for(browser: Browser, site: Site, person: Person, device: dict[str, Any]) -> BrowserContext:
    context = browser.new_context(**device)
    url = site.server.url
    context.add_cookies(
        [{"name": name, "value": value, "url": url} for name, value in person.cookies.items()]
    )
    return context
