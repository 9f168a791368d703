"""One Operative's life, on a phone with real dice."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, SMALL_PHONE, button, enter_dice, meter, result, use_own_dice
from tests.browser.test_creation import make_operative, open_lobby


def test_an_operative_is_made_fights_projects_and_reaches_the_breaking_point(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    ines = open_lobby(device(demo.browser_links["Reyes"], SMALL_PHONE))
    make_operative(ines)
    use_own_dice(ines)

    button(ines, "Gear", exact=True).click()
    ines.locator("#add-to-gear summary").click()
    ines.get_by_label("Another weapon", exact=True).fill("heavy pistol")
    ines.keyboard.press("Enter")
    expect(button(ines, "Attack 70% with Heavy pistol")).to_be_visible()
    button(ines, "Attack 70% with Medium pistol").click()
    enter_dice(ines, "33")
    enter_dice(ines, "4")
    expect(result(ines)).to_contain_text("Critical success")
    expect(result(ines)).to_contain_text("8 damage")
    expect(button(ines, "Reload")).to_contain_text("14/15")
    button(gm, "Apply to Night watchman").click()
    expect(gm.get_by_role("log")).to_contain_text("8 damage · HP 13 → 5")

    def face_a_horror(die):
        button(gm, "SAN test").click()
        gm.get_by_label("Loss").fill("1/1d10")
        gm.get_by_label("Source").select_option("unnatural")
        button(gm, "Ask", exact=True).click()
        button(ines, "Roll as asked").click()
        enter_dice(ines, "81")
        enter_dice(ines, die)

    face_a_horror("7")
    button(ines, "Project onto Ada").click()
    enter_dice(ines, "3")
    expect(result(ines)).to_contain_text("SAN 55 → 51")
    expect(meter(ines, "WP")).to_have_attribute("value", "8")

    face_a_horror("7")
    button(ines, "Take the loss").click()
    expect(result(ines)).to_contain_text("Breaking Point reached: a disorder, and a new Breaking Point of 33")
    expect(gm.get_by_role("region", name="Ines Marr")).to_contain_text("Insane")
    button(ines, "Bonds", exact=True).click()
    expect(ines.locator("#bonds summary").filter(has_text="Ada").first).to_contain_text("8")
    ines.locator("#bonds summary").filter(has_text="A new one").click()
    expect(ines.get_by_label("Name of the disorder")).to_be_visible()
