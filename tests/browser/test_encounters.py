"""Typing a foe, preparing an encounter and starting it; and a fall to HP 2 on real dice."""

from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import LAPTOP, button, enter_dice, result, use_own_dice


def test_a_foe_is_typed_prepared_and_brought_on(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    button(gm, "Add NPC").click()
    gm.get_by_label("A name and a few lines").fill("Ghoul\nClaws 50, 2D6")
    understood = gm.get_by_role("status", name="What was understood")
    expect(understood).to_contain_text("Claws (50%, 2D6)")
    expect(understood).to_contain_text("No HP is given")
    gm.get_by_label("Name for the players").fill("A stooped figure")
    check_accessible(gm)
    button(gm, "Keep off stage").click()

    button(gm, "+ Encounter").click()
    gm.get_by_label("Name", exact=True).fill("Crypt")
    gm.get_by_label("How many: Ghoul").fill("3")
    check_accessible(gm)
    button(gm.get_by_role("dialog"), "Save").click()
    expect(button(gm, "Start Loading dock")).to_be_visible()
    button(gm, "Start Crypt").click()
    expect(gm.locator("#scene")).to_contain_text("Ghoul 3")


def test_a_fall_asks_for_the_test_and_the_administrator_picks_the_stat(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    phone = device(demo.browser_links["Okafor"])
    use_own_dice(phone)
    phone.locator("summary.vital").first.click()
    phone.get_by_label("Amount of HP").fill("10")
    button(phone, "Lose", exact=True).click()
    button(phone, "Roll against lasting injury").click()
    enter_dice(phone, "83")
    expect(result(phone)).to_contain_text("a stat loses 3")
    expect(button(phone, "Roll Forensics 40%")).to_be_disabled()
    gm.get_by_role("button", name="DEX").filter(has_text="→").click()
    expect(result(phone)).to_contain_text("Lasting injury")
    button(gm, "Wake", exact=True).click()
    expect(button(phone, "Roll Forensics 40%")).to_be_enabled()


def test_a_new_encounter_belongs_to_the_operation_that_the_case_file_shows(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    button(gm, "Case file").click()
    button(gm, "New operation").click()
    gm.get_by_role("dialog").get_by_label("Name").fill("Night Ferry")
    gm.keyboard.press("Enter")
    expect(gm.get_by_label("Turn to").locator("option:checked")).to_have_text("Night Ferry")
    button(gm, "Scene", exact=True).click()
    button(gm, "+ Encounter").click()
    expect(gm.get_by_role("dialog").locator("option:checked")).to_have_text("Night Ferry")
