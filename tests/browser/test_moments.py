import re

from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import LAPTOP, button, enter_dice, follow, meter, open_menu, use_own_dice
from tests.play.test_portraits import photo


def test_a_breaking_point_on_the_phone_the_panel_and_the_wall(demo, device):
    gm, reyes = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Reyes"])
    open_menu(gm)
    button(gm, "Table display").click()
    button(gm, "Make a link").click()
    expect(gm.get_by_role("dialog")).to_contain_text("/tv/")
    path = re.search(r"/tv/[\w-]+/", gm.get_by_role("dialog").inner_html())[0]
    wall = device(demo.browser_url + path, LAPTOP)
    gm.keyboard.press("Escape")

    use_own_dice(reyes)
    meter(reyes, "SAN").click()
    reyes.get_by_label("Amount of SAN").fill("15")
    button(reyes, "Lose", exact=True).click()
    button(reyes, "Unnatural", exact=True).click()
    moment = reyes.get_by_role("region", name="Breaking Point")
    expect(moment).to_contain_text("You gain a disorder")
    expect(wall.locator(".grave")).to_contain_text("Breaking Point")
    for page in reyes, gm, wall:
        check_accessible(page)
    button(gm, "Paranoia").click()
    expect(gm.get_by_role("region", name="Reyes")).to_contain_text("Paranoia")
    reyes.reload()
    button(reyes, "Go on").click()
    expect(moment).to_have_count(0)

    reyes.get_by_text("Temporary insanity: hold together?").click()
    button(reyes, "Hold on to").click()
    enter_dice(reyes, "2")
    enter_dice(reyes, "05")
    expect(wall.locator(".grave")).to_have_count(0)
    button(gm, "Bonds: Reyes").click()
    expect(gm.get_by_role("dialog")).to_contain_text("−2 tonight: holding together")


def test_a_portrait_is_chosen_and_cropped_on_a_phone(demo, device):
    gm, reyes = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Reyes"])
    face = gm.get_by_role("region", name="Reyes").locator("img")
    before = face.get_attribute("src")
    open_menu(reyes)
    follow(reyes, "Edit the sheet")
    chosen = {"name": "me.png", "mimeType": "image/png", "buffer": photo().read()}
    reyes.get_by_label("Take or choose a portrait").set_input_files(chosen)
    reyes.get_by_label("Left and right").fill("100")
    middle = "canvas => [...canvas.getContext('2d').getImageData(200, 200, 1, 1).data]"
    assert reyes.locator("canvas").evaluate(middle) == [0, 0, 255, 255]
    check_accessible(reyes)
    button(reyes, "Save the portrait").click()
    expect(reyes.locator("canvas")).to_be_hidden()
    expect(face).not_to_have_attribute("src", before)
    expect(face).to_have_js_property("naturalWidth", 400)
