"""The commonest actions, each within its number of taps."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, SMALL_PHONE, button, enter_dice, meter, result, use_own_dice


def tap(*controls):
    for control in controls:
        control.click()


def test_a_player_rolls_marks_and_undoes_in_one_tap_and_modifies_in_two(demo, device):
    page = device(demo.browser_links["Okafor"], SMALL_PHONE)
    tap(button(page, "Roll Forensics"))
    expect(result(page)).to_contain_text("Forensics 40%")
    tap(button(page, "Undo"))
    expect(result(page)).to_contain_text("Undone")
    tap(page.get_by_role("checkbox", name="Search failed"))
    expect(result(page)).to_contain_text("Box marked")
    tap(button(page, "+20"), button(page, "Roll Search"))
    expect(result(page)).to_contain_text("Search 40% +20 = 60")
    tap(meter(page, "HP"), button(page, "−1", exact=True))
    expect(meter(page, "HP")).to_have_attribute("value", "11")
    use_own_dice(page)
    tap(button(page, "Roll Search"))
    enter_dice(page, "07")
    expect(result(page)).to_contain_text("07 Success")


def test_the_gm_on_a_phone_asks_and_wounds_in_three_taps_and_ends_in_two(demo, device):
    gm = device(demo.browser_links["Administrator"], SMALL_PHONE)
    okafor = gm.get_by_role("region", name="Okafor")
    tap(meter(okafor, "HP"), button(okafor, "−3"))
    expect(meter(okafor, "HP")).to_have_attribute("value", "9")
    tap(button(gm, "Who has"), button(gm, "Alertness", exact=True), button(gm, "Ask for a roll"))
    expect(gm.get_by_role("region", name="Call")).to_contain_text("Reyes waiting")
    tap(button(gm, "End session"), button(gm, "Confirm"))
    expect(result(gm)).to_contain_text("Session 3 ended")


def test_a_new_player_reaches_a_sheet_with_a_name_and_two_taps(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    tap(button(gm, "Invite"))
    page = device(f"{demo.browser_url}/join/{gm.locator('#invite .die').inner_text()}/", SMALL_PHONE)
    page.keyboard.type("Kim")
    tap(button(page, "Join"), button(page, "Make one for me"))
    expect(result(page)).to_have_text("Tap a skill to roll it.")
    expect(gm.locator("#invite")).to_contain_text("Kim")


def test_the_gm_rolls_for_everyone_who_is_slow_in_one_tap(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    tap(button(gm, "Alertness", exact=True), button(gm, "Ask for a roll"), button(gm, "Roll for all"))
    expect(gm.get_by_role("region", name="Call")).not_to_contain_text("waiting")


def test_a_tablets_keyboard_loses_no_letter(demo, device):
    page = device(demo.browser_links["Okafor"])
    page.keyboard.type("sea")
    expect(page.get_by_label("Find a skill")).to_have_value("sea")
