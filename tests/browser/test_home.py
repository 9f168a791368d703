"""From the end of one operation to the start of the next."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, enter_dice, meter, open_menu, result, use_own_dice


def award(gm, who, what, amount, verb):
    open_menu(gm)
    button(gm, "Award or take points").click()
    dialog = gm.get_by_role("dialog")
    dialog.wait_for()
    for box in dialog.get_by_role("checkbox").all():
        box.uncheck()
    dialog.get_by_role("checkbox", name=who).check()
    dialog.get_by_label("What").select_option(label=what)
    dialog.get_by_label("Points or dice").fill(amount)
    button(dialog, verb, exact=True).click()
    dialog.wait_for(state="hidden")


def test_a_party_goes_home_with_one_of_them_dead(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    okafor, reyes = (device(demo.browser_links[name]) for name in ("Okafor", "Reyes"))
    award(gm, "Reyes", "HP", "99", "Take")
    award(gm, "Okafor", "HP", "2", "Take")
    button(gm, "End session").click()
    button(gm, "Confirm").click()

    button(gm, "Home", exact=True).click()
    button(gm, "Open home scenes").click()
    scenes = gm.locator("#home-scenes")
    expect(scenes).to_contain_text("Okafor")
    expect(scenes).not_to_contain_text("Reyes")
    expect(okafor.locator("#home-scene")).to_contain_text("HP 12 → 10")
    expect(button(reyes, "Time alone")).to_be_hidden()

    use_own_dice(okafor)
    button(okafor, "Time alone", exact=True).click()
    okafor.get_by_label("What happens").fill("A week of long walks")
    okafor.get_by_label("What happens").press("Enter")
    okafor.get_by_role("dialog").locator("button[name=bond]").first.click()
    enter_dice(okafor, "30")
    enter_dice(okafor, "3")
    expect(result(okafor)).to_contain_text("SAN 58 → 61")
    expect(meter(okafor, "SAN")).to_have_attribute("value", "61")
    expect(button(okafor, "Time alone")).to_be_hidden()
    expect(scenes).to_contain_text("A week of long walks")

    button(gm, "Allow another for Okafor").click()
    expect(button(okafor, "Studying a tome")).to_be_visible()
    button(gm, "Play it for Okafor").click()
    dialog = gm.get_by_role("dialog")
    button(dialog, "Studying a tome").click()
    dialog.locator("button[name=bond]").first.click()
    expect(result(okafor)).to_contain_text("Unnatural")
    button(okafor, "What happened?").click()
    okafor.get_by_label("What happens").fill("The tides were right")
    button(okafor, "Save").click()
    expect(scenes).to_contain_text("The tides were right")
    button(gm, "Learns it").click()
    expect(result(okafor)).to_contain_text("ritual 1")

    gm.get_by_label("Days of sleep and rest").fill("365")
    button(gm, "Time passes").click()
    expect(result(okafor)).to_contain_text("365 days pass")
    expect(meter(okafor, "HP")).to_have_attribute("value", "12")
    button(gm, "Close home scenes").click()
    expect(button(gm, "Open home scenes")).to_be_visible()

    button(gm, "Scene", exact=True).click()
    button(gm, "Start Loading dock").click()
    expect(okafor.get_by_role("status", name="Turn")).to_contain_text("Round 1", ignore_case=True)
    expect(meter(reyes, "HP")).to_have_attribute("value", "0")
