import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import LAPTOP, SMALL_PHONE, button, enter_dice, meter, use_own_dice, wait_until_live

PICKS = ["Firearms", "Alertness", "Search", "Dodge", "Dodge", "Athletics", "First Aid", "Stealth"]


def left(page):
    return page.get_by_role("status", name="Left to spend")


def reach(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    wait_until_live(page)


def go_on(page, title):
    button(page, "Next").click()
    reach(page, title)


def open_lobby(page):
    page.goto(re.sub(r"(/c/\w+/).*", r"\1lobby/", page.url))
    wait_until_live(page)
    return page


def begin(page):
    page.get_by_role("link", name="Make one step by step").click()
    reach(page, "Stats")


def make_operative(page, look=lambda page: None):
    """From the lobby to the sheet of Ines Marr, a Federal Agent. `look` is called on each finished step.

    She has STR 13, HP 13, WP 11, SAN 55, Breaking Point 44, Firearms 70, and Bonds Ada, Ben and Cy at 11.
    """

    def leave(title):
        look(page)
        go_on(page, title)

    begin(page)
    leave("Profession")
    look(page)
    button(page, "Federal Agent").click()
    reach(page, "Professional skills")
    button(page, "Foreign Language").click()
    page.get_by_label("Which Foreign Language").fill("russian")
    leave("Bonus picks")
    for skill in PICKS:
        button(page, re.compile(f"^{skill}")).click()
    expect(left(page)).to_have_text("0 picks left")
    leave("Bonds and motivations")
    for number, name in enumerate(["Ada", "Ben", "Cy"], 1):
        page.get_by_label(f"Bond {number}").fill(name)
    page.get_by_label("Motivation 1").fill("The truth")
    leave("Special training")
    button(page, "Parachuting").click()
    expect(button(page, "Parachuting")).to_have_attribute("aria-pressed", "true")
    leave("Personal details")
    page.get_by_label("Name", exact=True).fill("Ines Marr")
    look(page)
    button(page, "Finish").click()
    expect(button(page, "Roll Firearms")).to_contain_text("70")
    wait_until_live(page)


@pytest.fixture
def phone(demo, device):
    return open_lobby(device(demo.browser_links["Reyes"], SMALL_PHONE))


@pytest.mark.parametrize(
    ("person", "kind", "theme"), [("Reyes", SMALL_PHONE, "dark"), ("Administrator", LAPTOP, "light")]
)
def test_an_operative_is_made_step_by_step(demo, device, person, kind, theme):
    page = open_lobby(device(demo.browser_links[person], kind, color_scheme=theme))
    make_operative(page, look=check_accessible)
    expect(meter(page, "SAN")).to_have_attribute("value", "55")
    expect(button(page, "Roll Foreign Language (Russian)")).to_contain_text("50")


def test_one_tap_lands_on_a_sheet(phone):
    button(phone, "Make one for me").click()
    expect(meter(phone, "HP")).to_be_visible()


def test_real_dice_are_entered_and_swapped(phone):
    begin(phone)
    button(phone, "Dice", exact=True).click()
    use_own_dice(phone)
    button(phone, "Roll the stats").click()
    for throw in ["6166", "1111", "2345", "2345", "4441", "5552"]:
        enter_dice(phone, throw)
    expect(phone.get_by_text("You rolled")).to_contain_text("18, 3, 12, 12, 12, 15")
    phone.get_by_label("Charisma").select_option("18")
    expect(phone.get_by_label("Strength")).to_have_value("3")
    check_accessible(phone)


def test_a_custom_profession_keeps_what_was_typed_and_names_its_rules(phone):
    begin(phone)
    go_on(phone, "Profession")
    button(phone, "A custom profession").click()
    reach(phone, "Professional skills")
    name = phone.get_by_label("Name of the profession")
    button(phone, "Next").click()
    expect(name).to_be_focused()
    name.press_sequentially("Night porter")
    phone.reload()
    expect(name).to_have_value("Night porter")
    for skill in ["Law", "Drive", "Search"]:
        phone.get_by_role("checkbox", name=re.compile(f"^{skill}")).press("Space")
    expect(left(phone)).to_have_text("3 of 10 skills, 280 points left")
    for rating, outcome in [
        ("70", "Drive would be 70; a custom profession stops at 60"),
        ("50%", "290 points left"),
    ]:
        phone.get_by_label("Rating of Drive").fill(rating)
        phone.keyboard.press("Enter")
        expect(phone.locator("main, footer").get_by_text(outcome)).to_be_visible()
    phone.get_by_role("checkbox", name=re.compile("^Law")).click()
    button(phone, "Add a language").click()
    phone.get_by_label("Type", exact=True).fill("polish")
    check_accessible(phone)
    phone.keyboard.press("Enter")
    expect(phone.get_by_label("Rating of Foreign Language (Polish)")).to_have_value("50")
    check_accessible(phone)
    phone.get_by_role("link", name="Back").click()
    reach(phone, "Profession")
    go_on(phone, "Professional skills")
    expect(left(phone)).to_have_text("3 of 10 skills, 280 points left")
