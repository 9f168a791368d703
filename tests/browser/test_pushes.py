"""What travels with an entry finds its place in a real page."""

import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, meter, result


def test_a_loss_of_san_reaches_the_card_and_who_has(device, demo):
    okafor, gm = device(demo.browser_links["Okafor"]), device(demo.browser_links["Administrator"], LAPTOP)
    meter(okafor, "SAN").click()
    okafor.get_by_label("Amount of SAN").fill("47")
    button(okafor, "Set", exact=True).click()
    expect(meter(okafor, "SAN")).to_have_attribute("aria-valuenow", "47")
    expect(meter(gm.get_by_role("region", name="Okafor"), "SAN")).to_have_attribute("aria-valuenow", "47")
    expect(gm.locator("#who-has-san")).to_contain_text("47")


def test_a_late_reading_of_a_part_does_not_put_back_an_old_one_inside_it(device, demo):
    wren, gm = device(demo.browser_links["Wren"]), device(demo.browser_links["Conductor"], LAPTOP)
    button(gm, "Invite").click()
    phone = device(f"{demo.browser_url}/join/{gm.locator('#invite .die').inner_text()}/")
    gm.keyboard.press("Escape")
    held = []
    gm.route("**/part/waiting", lambda route: held.append(route), times=1)
    with gm.expect_request("**/part/waiting") as asked:
        button(wren, "Propose Rigging").click()
    before = gm.evaluate("(address) => fetch(address).then((reply) => reply.text())", asked.value.url)
    button(phone, "Wren").click()
    phone.locator(".die").wait_for()
    gm.wait_for_timeout(300)  # long enough for a reading of the inner part to overtake it
    held[0].fulfill(body=before, headers={"Fieldsheet-Reply": "fragments"}, content_type="text/html")
    expect(button(gm, "Decline")).to_be_visible()
    expect(button(gm, "Approve")).to_be_visible()


def test_a_line_that_comes_during_the_journals_first_reading_is_not_missed(device, demo):
    okafor, reyes = device(demo.browser_links["Okafor"]), device(demo.browser_links["Reyes"])
    held, journal = [], re.compile("/part/.*journal")
    okafor.route(journal, lambda route: held.append(route), times=1)
    with okafor.expect_request(journal) as asked:
        button(okafor, "Table", exact=True).click()
    before = okafor.evaluate("(address) => fetch(address).then((reply) => reply.text())", asked.value.url)
    okafor.evaluate("() => document.addEventListener('updated', () => (window.heard = true))")
    button(reyes, "Roll Swim").click()
    expect(result(reyes)).to_contain_text("Swim")
    okafor.wait_for_function("() => window.heard")
    held[0].fulfill(body=before, headers={"Fieldsheet-Reply": "fragments"}, content_type="text/html")
    expect(okafor.get_by_role("log")).to_contain_text("Reyes · Swim")
