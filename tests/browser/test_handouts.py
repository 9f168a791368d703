import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, open_menu
from tests.case.preparing import upload


def test_a_handout_is_prepared_shown_lifted_and_taken_back(demo, device):
    gm, reyes = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Reyes"])
    button(gm, "Case file").click()
    button(gm, "New handout").click()
    form = gm.get_by_role("dialog")
    form.get_by_label("Title").fill("Locker 9")
    form.get_by_label("Text").fill("It holds ||a key")
    photo = {"name": "locker.png", "mimeType": "image/png", "buffer": upload().read()}
    form.get_by_label("Picture").set_input_files(photo)
    button(form, "Save").click()
    expect(form.get_by_role("alert")).to_contain_text("needs || at its end")
    form.get_by_role("textbox", name="Text").fill("It holds ||a key||.")
    button(form, "Save").click()
    button(gm, "Show Locker 9 to everyone").click()

    button(reyes, "Look").click()
    card = reyes.get_by_role("article").filter(has_text="Locker 9")
    picture = card.get_by_role("img", name="Locker 9")
    expect(picture).to_have_js_property("naturalWidth", 40)
    expect(card.get_by_role("img", name="blacked out")).to_be_visible()
    assert "a key" not in reyes.content()
    expect(card).to_contain_text("New")
    picture.click()
    reyes.get_by_label("Zoom").check()
    expect(card).not_to_contain_text("New")

    button(gm, "Locker 9", exact=True).click()
    button(gm, "Lift “a key” for Reyes").click()
    expect(reyes.get_by_role("dialog")).to_contain_text("It holds a key.")
    expect(reyes.get_by_label("Zoom")).to_be_checked()
    button(gm.get_by_role("dialog"), "Take back Locker 9").click()
    expect(reyes.get_by_role("dialog")).to_have_count(0)
    expect(card).to_have_count(0)


PASTE = """(field, bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", {type: "image/png"}));
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def test_a_picture_is_pasted_in_and_shown_from_the_header(demo, device):
    gm, wren = device(demo.browser_links["Conductor"], LAPTOP), device(demo.browser_links["Wren"])
    button(gm, "Show a handout").click()
    button(gm, "New handout").click()
    gm.get_by_label("Title", exact=True).fill("The wreck")
    gm.get_by_label("Title", exact=True).evaluate(PASTE, list(upload().read()))
    button(gm, "Save").click()
    button(gm, "Show The wreck to everyone").click()
    expect(gm.get_by_role("dialog")).to_have_count(0)
    button(wren, "Case", exact=True).click()
    expect(wren.get_by_role("img", name="The wreck")).to_have_js_property("naturalWidth", 40)


SEEN_IN_THE_MIDDLE = """(lens) => [
    (lens.scrollLeft + lens.clientWidth / 2) / lens.scrollWidth,
    (lens.scrollTop + lens.clientHeight / 2) / lens.scrollHeight,
]"""


def test_a_picture_zooms_where_it_is_tapped_and_the_tv_turns_a_long_text(demo, device):
    gm, reyes = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Reyes"])
    open_menu(gm)
    button(gm, "Table display").click()
    button(gm, "Make a link").click()
    tv = device(gm.locator(".address a").first.get_attribute("href"), LAPTOP)
    tv.clock.install()
    tv.reload()
    gm.keyboard.press("Escape")
    button(gm, "Case file").click()
    button(gm, "New handout").click()
    form = gm.get_by_role("dialog")
    form.get_by_label("Title").fill("Log")
    form.get_by_label("Text").fill("Nothing to report.\n" * 60)
    photo = {
        "name": "log.png",
        "mimeType": "image/png",
        "buffer": upload(Image.new("RGB", (800, 1000))).read(),
    }
    form.get_by_label("Picture").set_input_files(photo)
    button(form, "Save").click()
    button(gm, "Show Log to everyone").click()
    button(gm, "Show Log on the TV").click()

    button(reyes, "Look").click()
    reyes.get_by_role("img", name="Log").click()
    lens = reyes.get_by_role("dialog").get_by_role("group", name="Log")
    expect(lens.get_by_role("img")).to_have_js_property("naturalWidth", 800)
    size = lens.bounding_box()
    lens.click(position={"x": size["width"] * 0.7, "y": size["height"] * 0.6})
    assert lens.evaluate(SEEN_IN_THE_MIDDLE) == pytest.approx([0.7, 0.6], abs=0.03)

    text = tv.get_by_role("group", name="Log")
    expect(text).to_have_js_property("scrollTop", 0)
    tv.clock.run_for(30_000)
    assert text.evaluate("(text) => text.scrollTop") > 0


def test_a_new_handout_can_be_read_once_the_campaign_is_archived(demo, device):
    gm, reyes = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Reyes"])
    button(gm, "Case file").click()
    button(gm, "New handout").click()
    gm.get_by_label("Title", exact=True).fill("Locker 9")
    gm.get_by_role("dialog").get_by_label("Text").fill("It holds a key.")
    button(gm.get_by_role("dialog"), "Save").click()
    button(gm, "Show Locker 9 to everyone").click()
    expect(button(reyes, "Look")).to_be_enabled()
    open_menu(gm)
    button(gm, "Campaign settings").click()
    button(gm, "Archive").click()
    expect(button(reyes, "Look")).to_be_hidden()
    button(reyes, "Case", exact=True).click()
    button(reyes, "Locker 9").click()
    expect(reyes.get_by_role("dialog")).to_contain_text("It holds a key.")
