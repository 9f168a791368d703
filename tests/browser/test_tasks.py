"""The Administrator sets tasks from the keyboard."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button


def test_a_task_is_found_previewed_and_judged(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    who = gm.get_by_role("group", name="Who tries")
    needs = gm.get_by_label("needed without a roll")

    def find(text):
        gm.get_by_role("searchbox", name="Who has").fill(text)
        gm.keyboard.press("Enter")

    find("Forensics 35")
    expect(needs).to_have_value("35")
    expect(who).to_contain_text("Okafor 40 manages")
    button(gm.locator("form.task"), "−20").click()
    expect(who).to_contain_text("Okafor 20 falls short")
    needs.fill("20")
    expect(who).to_contain_text("Okafor 20 manages")
    button(gm, "No roll").click()
    expect(gm.get_by_role("log")).to_contain_text("needs 20, has 20")
    expect(who).to_be_hidden()

    find("common knowledge")
    expect(gm.get_by_role("heading", name="INT", exact=True)).to_be_visible()

    find("geodesy")
    button(gm.locator("form.task"), "Science", exact=True).click()
    expect(gm.get_by_role("heading", name="Science (Geodesy)")).to_be_visible()

    find("rare dialect")
    gm.get_by_label("Price for").select_option("drawback")
    gm.get_by_label("Drawback", exact=True).press_sequentially("It takes all day")
    needs.fill("1")
    expect(who).to_contain_text("manages")
    expect(gm.get_by_label("Drawback", exact=True)).to_have_value("It takes all day")
