"""Finding a skill, setting a task, and a campaign that is over."""

from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import LAPTOP, button, open_menu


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
    expect(gm.get_by_role("heading", name="What is")).to_be_visible()
    check_accessible(gm)
    button(gm.locator("form.task"), "Science", exact=True).click()
    expect(gm.get_by_role("heading", name="Science (Geodesy)")).to_be_visible()

    find("rare dialect")
    gm.get_by_label("Price for").select_option("drawback")
    gm.get_by_label("Drawback", exact=True).press_sequentially("It takes all day")
    needs.fill("1")
    expect(who).to_contain_text("manages")
    expect(gm.get_by_label("Drawback", exact=True)).to_have_value("It takes all day")
    check_accessible(gm)

    gm.get_by_role("searchbox", name="Who has").fill("pilot")
    button(gm, "Pilot any type").click()
    gm.get_by_label("Which type?").fill("airship")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("heading", name="Pilot (Airship)")).to_be_visible()


def test_a_sheet_finds_skills_by_their_other_spellings(demo, device):
    phone = device(demo.browser_links["Okafor"], LAPTOP)
    for typed, found in (
        ("driving", "Roll Drive"),
        ("archaeology", "Roll Archeology"),
        ("common know", "Roll it"),
    ):
        phone.get_by_role("searchbox", name="Find a skill").fill(typed)
        expect(button(phone, found)).to_be_visible()
        expect(button(phone, "Roll Forensics")).to_be_hidden()


def test_an_archived_campaign_offers_no_play_until_it_is_restored(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    phone = device(demo.browser_links["Okafor"])
    button(gm, "Alertness", exact=True).click()
    button(gm, "Ask for a roll").click()
    expect(button(gm, "Roll for all")).to_be_visible()
    open_menu(gm)
    button(gm, "Campaign settings").click()
    button(gm, "Archive").click()
    expect(gm.get_by_text("Roll for all")).to_be_hidden()
    expect(button(phone, "Roll Forensics")).to_be_disabled()
    expect(button(gm, "End session")).to_be_hidden()
    expect(button(gm, "Delete")).to_be_enabled()
    phone.reload()
    expect(phone.get_by_role("checkbox", name="Forensics failed")).to_be_disabled()
    button(gm, "Restore").click()
    expect(button(phone, "Roll Forensics")).to_be_enabled()
    expect(button(gm, "End session")).to_be_visible()
