"""What was typed and never sent, when the page changes under it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, meter, open_menu, wait_until_live

STORY = "A week of long walks"


def open_seats(gm):
    open_menu(gm)
    button(gm, "Seats and characters").click()


def kill(gm):
    card = gm.locator("#party [id^=card-]").filter(has_text="Okafor")
    meter(card, "HP").click()
    card.get_by_label("Amount of HP").fill("30")
    button(card, "Lose", exact=True).click()


def retire(gm):
    open_seats(gm)
    button(gm, "Retire Okafor").click()


def hand_over(gm):
    open_seats(gm)
    gm.get_by_label("Player of Okafor").select_option(label="On paper")


@pytest.mark.parametrize("mishap", [kill, retire, hand_over])
def test_the_words_of_a_home_scene_outlast_its_operative(demo, device, mishap):
    gm, okafor = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Okafor"])
    button(gm, "Home", exact=True).click()
    button(gm, "Open home scenes").click()
    button(okafor, "Time alone", exact=True).click()
    okafor.get_by_label("What happens").fill(STORY)
    mishap(gm)
    expect(okafor.get_by_label("What you typed")).to_have_value(STORY)
    button(okafor, "Discard").click()
    if mishap is hand_over:
        expect(button(okafor, "Make one for me")).to_be_visible()
    okafor.reload()
    wait_until_live(okafor)
    expect(okafor.get_by_role("dialog")).to_have_count(0)


def test_a_phone_follows_its_character_away_and_back(demo, device):
    gm, okafor = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Okafor"])
    open_seats(gm)
    player = gm.get_by_label("Player of Okafor")
    seat = player.input_value()
    player.select_option(label="On paper")
    expect(button(okafor, "Make one for me")).to_be_visible()
    wait_until_live(okafor)
    player.select_option(seat)
    expect(button(okafor, "Roll Forensics 40%")).to_be_visible()


def test_a_half_typed_line_outlasts_a_reload_by_hand_but_not_leaving(demo, device):
    okafor = device(demo.browser_links["Okafor"])
    sheet = okafor.url
    with okafor.expect_request_finished(lambda request: "unsent.js" in request.url):
        button(okafor, "Gear", exact=True).click()
    okafor.locator("#add-to-gear summary").click()
    field = okafor.get_by_label("Another weapon", exact=True)
    field.fill("Old sabre")
    okafor.reload()
    expect(field).to_have_value("Old sabre")
    okafor.goto(demo.browser_url)
    okafor.goto(sheet)
    okafor.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('outbox'))")
    expect(okafor.get_by_role("dialog")).to_have_count(0)
