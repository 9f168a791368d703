"""What travels with an entry finds its place in a real page."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, meter


def test_a_loss_of_san_reaches_the_card_and_who_has(device, demo):
    okafor, gm = device(demo.browser_links["Okafor"]), device(demo.browser_links["Administrator"], LAPTOP)
    meter(okafor, "SAN").click()
    okafor.get_by_label("Amount of SAN").fill("47")
    button(okafor, "Set", exact=True).click()
    expect(meter(okafor, "SAN")).to_have_attribute("aria-valuenow", "47")
    expect(meter(gm.get_by_role("region", name="Okafor"), "SAN")).to_have_attribute("aria-valuenow", "47")
    expect(gm.locator("#who-has-san")).to_contain_text("47")
