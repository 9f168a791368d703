"""A page that is left open while the server is upgraded."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, wait_until_live

# What the page's scripts tell the server when they are another release's.
PRETEND_TO_BE_OLD = """() => {
  window.EventSource = class extends EventSource {
    constructor(address) { super(address.replace("assets=", "assets=old")); }
  };
  document.body.dataset.old = "yes";
  dispatchEvent(new Event("online"));
}"""


def test_it_reloads_by_itself_but_not_under_an_open_dialog(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    button(gm, "SAN test").click()
    gm.get_by_label("Loss").fill("1/1D20")
    gm.evaluate(PRETEND_TO_BE_OLD)
    expect(gm.locator("#live")).to_have_text("Not live")
    expect(gm.get_by_label("Loss")).to_have_value("1/1D20")
    gm.keyboard.press("Escape")
    expect(gm.locator("body[data-old]")).to_have_count(0)
    wait_until_live(gm)


def test_a_line_that_was_not_sent_is_in_its_field_again_after_the_reload(demo, device):
    okafor = device(demo.browser_links["Okafor"])
    button(okafor, "Gear", exact=True).click()
    okafor.locator("#add-to-gear summary").click()
    field = okafor.get_by_label("Another weapon", exact=True)
    field.fill("Grandfather’s sabre")
    okafor.evaluate(PRETEND_TO_BE_OLD)
    expect(okafor.locator("#live")).to_have_text("Not live")
    field.blur()
    expect(okafor.locator("body[data-old]")).to_have_count(0)
    expect(field).to_have_value("Grandfather’s sabre")
    expect(field).to_be_visible()
    expect(okafor.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("says", ["unknown=", "assets=old"])
def test_a_page_that_cannot_carry_words_waits_until_its_typed_line_is_sent(demo, device, says):
    okafor = device(demo.browser_links["Okafor"])
    button(okafor, "Gear", exact=True).click()
    okafor.locator("#add-to-gear summary").click()
    field = okafor.get_by_label("Another weapon", exact=True)
    field.fill("Grandfather’s sabre")
    field.blur()
    okafor.evaluate("delete document.getElementById('words').dataset.unsent")
    okafor.evaluate(PRETEND_TO_BE_OLD.replace("assets=old", says))
    expect(okafor.locator("#live")).to_have_text("Not live")
    for _ in range(2):
        okafor.wait_for_event("response", lambda response: "/stream" in response.url)
    expect(okafor.locator("body[data-old]")).to_have_count(1)
    field.press("Enter")
    field.blur()
    expect(okafor.locator("body[data-old]")).to_have_count(0)
    expect(okafor.locator("#gear")).to_contain_text("Grandfather’s sabre")


def test_a_page_reloads_though_the_scripts_that_it_has_yet_to_fetch_are_gone(demo, device):
    okafor = device(demo.browser_links["Okafor"])
    okafor.route("**/idiomorph*", lambda route: route.fulfill(status=404))
    okafor.reload()
    wait_until_live(okafor)
    okafor.evaluate(PRETEND_TO_BE_OLD)
    expect(okafor.locator("body[data-old]")).to_have_count(0)
    wait_until_live(okafor)
