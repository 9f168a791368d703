"""People at browsers, on an insecure origin. An error in any page's console fails the test."""

import pytest
from playwright.sync_api import expect

from tests.harness import Server, seeded

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
LAPTOP = {"viewport": {"width": 1440, "height": 868}}
PATIENCE = 20_000
# Refusals and cut connections are logged by the browser itself.
_EXPECTED = ("Failed to load resource", "htmx:", "net::ERR")

expect.set_options(timeout=PATIENCE)


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact).first


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def open_menu(page):
    page.locator("summary[aria-label=Menu]").click()


def result(page):
    return page.get_by_role("status", name="Result")


def meter(scope, name):
    return scope.get_by_role("meter", name=name, exact=True)


def wait_until_live(page):
    expect(page.locator("#live")).to_have_text("Live")


def enter_dice(page, digits):
    """Taps the keypad, and waits for it to close."""
    keypad = page.locator("#keypad").element_handle()
    for digit in digits:
        button(page.locator("#keypad"), digit, exact=True).click()
    keypad.wait_for_element_state("hidden")


def use_own_dice(page):
    if page.locator("details.dice:not([open])").count():  # the panel keeps its dice folded away
        page.locator("details.dice summary").click()
    button(page, "Own dice").click()
    expect(button(page, "Own dice")).to_have_attribute("aria-pressed", "true")


@pytest.fixture
def device(browser):
    """`device(link)` is a new phone; `device(link, LAPTOP)` a laptop. It presses Continue if asked to."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not any(text in message.text for text in _EXPECTED):
            errors.append(message.text)

    def open_device(address, kind=PHONE, **options):
        contexts.append(browser.new_context(**kind, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        page.goto(address)
        if "/link/" in address:
            button(page, "Continue").click()
            page.wait_for_url(lambda url: "/link/" not in url)
        if page.locator("#live").count():
            wait_until_live(page)
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def demo():
    with Server(demo=True, program=seeded(1)) as server:
        yield server
