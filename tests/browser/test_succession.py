"""A death, an epitaph, and the next Operative."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, meter, open_menu, wait_until_live


def test_a_player_mourns_one_operative_and_takes_up_the_next(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    okafor, reyes = (device(demo.browser_links[name]) for name in ("Okafor", "Reyes"))
    button(okafor, "Case", exact=True).click()
    expect(okafor.locator("#memorial")).to_contain_text("Halloran")

    reyes.locator("summary.vital").first.click()
    reyes.get_by_label("Amount of HP").fill("30")
    button(reyes, "Lose", exact=True).click()
    expect(gm.locator("#mourned")).to_contain_text("Reyes")
    expect(meter(gm.locator("#party"), "HP")).to_have_count(3)
    expect(gm.locator("#who-has")).not_to_contain_text("Reyes")
    expect(okafor.locator("#memorial")).to_contain_text("Reyes")

    button(reyes, "Epitaph and successor").click()
    reyes.get_by_label("Epitaph", exact=True).fill("First through every door.")
    button(reyes, "Save").click()
    expect(okafor.locator("#memorial")).to_contain_text("First through every door.")
    expect(button(reyes, "Play Voss")).to_be_hidden()
    button(gm, "Offer a successor").click()
    button(gm, "Offer Voss").click()
    button(reyes, "Play Voss").click()
    expect(reyes.get_by_role("heading", name="Voss")).to_be_visible()
    wait_until_live(reyes)
    expect(gm.locator("#party")).to_contain_text("Voss")
    expect(gm.locator("#mourned")).to_contain_text("Allow First Aid")

    open_menu(okafor)
    button(okafor, "A life at a glance").click()
    expect(okafor.get_by_role("img", name="Chart of Okafor")).to_contain_text("57 → 60")
