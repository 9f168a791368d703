"""The main journeys, from an empty site."""

import re

from playwright.sync_api import expect

from tests.browser.people import (
    LAPTOP,
    SMALL_PHONE,
    button,
    enter_dice,
    meter,
    result,
    use_own_dice,
    wait_until_live,
)
from tests.harness import Server


def box(page, skill):
    return page.get_by_role("checkbox", name=f"{skill} failed", exact=True)


def join(device, server, gm, name):
    code = gm.locator("#invite .die").inner_text()
    phone = device(f"{server.browser_url}/join/{code}/", SMALL_PHONE)
    phone.get_by_label("Your name").fill(name)
    button(phone, "Join").click()
    return phone


def type_in_a_sheet(phone):
    button(phone, "Type in a sheet").click()
    wait_until_live(phone)
    phone.get_by_label("STR", exact=True).click()
    for value in ("13", "12", "11", "15", "14", "9"):
        phone.keyboard.type(value)
        phone.keyboard.press("Enter")
    search = phone.get_by_label("Search", exact=True)
    search.fill("abc")
    search.press("Tab")
    expect(phone.get_by_role("alert").filter(has_text="from 0 to 99")).to_be_visible()
    expect(search).to_have_value("abc")
    search.fill(" 40% ")
    phone.get_by_role("link", name="Done").click()
    expect(meter(phone, "SAN")).to_have_attribute("value", "70")


def test_an_evening_from_the_first_link_to_improvement(device):
    with Server() as server:
        gm = device(server.browser_links["Owner"], LAPTOP)
        gm.get_by_label("Campaign name").fill("Thaw")
        button(gm, "Create campaign").click()
        button(gm, "Show the QR code").click()
        ada, kim = join(device, server, gm, "Ada"), join(device, server, gm, "Kim")
        assert ada.evaluate("isSecureContext") is False
        type_in_a_sheet(ada)
        type_in_a_sheet(kim)
        button(gm, "Close").click()
        gm.get_by_role("link", name="Ada").click()

        use_own_dice(ada)
        button(ada, "Roll Search").click()
        enter_dice(ada, "73")
        expect(result(ada)).to_contain_text("73 Failure Search 40% · box marked · own dice")
        expect(box(gm, "Search")).to_be_checked()
        button(kim, "Table").click()
        expect(kim.get_by_role("log")).to_contain_text("Ada · Search 40%")

        gm.go_back()
        button(gm, "End session").click()
        expect(gm.get_by_role("checkbox", name="Search 40")).to_be_checked()
        button(gm, "Confirm").click()
        button(ada, "Enter dice").click()
        enter_dice(ada, "3")
        expect(result(ada)).to_contain_text("Search 40, rolled 3, +2, now 42")

        server.stop()
        expect(ada.locator("#live")).to_have_text("Not live")
        server.start()
        wait_until_live(ada)
        ada.reload()
        expect(button(ada, "Roll Search 42%")).to_have_text("Search 42")
        expect(box(ada, "Search")).not_to_be_checked()


def sleep(page, asleep):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )


def test_a_call_across_three_phones_with_one_asleep(device, demo):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    okafor, reyes = device(demo.browser_links["Okafor"]), device(demo.browser_links["Reyes"])
    button(gm, "Invite").click()
    tanaka = join(device, demo, gm, "Kim")
    button(tanaka, "Play Tanaka").click()
    button(gm, "Close").click()
    sleep(reyes, True)
    expect(gm.get_by_role("region", name="Reyes").get_by_role("img", name="away")).to_be_visible()

    button(gm, "Alertness", exact=True).click()
    button(gm, "−20").click()
    button(gm, "Ask for a roll").click()
    button(okafor, "Roll as asked").click()
    tanaka.reload()
    expect(button(tanaka, "Read the recap")).to_be_visible()
    assert tanaka.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["viewport"]["width"]
    use_own_dice(tanaka)
    button(tanaka, "Roll as asked").click()
    enter_dice(tanaka, "11")
    call = gm.get_by_role("region", name="Call")
    expect(call).to_contain_text("Tanaka 11 critical success")
    expect(call).to_contain_text("Reyes waiting")
    expect(button(reyes, "Roll as asked")).to_be_hidden()
    sleep(reyes, False)
    button(reyes, "Roll as asked").click()
    button(gm, "Roll for Lindqvist").click()
    expect(call).not_to_contain_text("waiting")


def test_a_new_phone_rejoins_and_a_removed_seat_loses_its_page(device, demo):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    button(gm, "Invite").click()
    phone = device(f"{demo.browser_url}/join/{gm.locator('#invite .die').inner_text()}/")
    button(phone, "Okafor").click()
    expect(gm.locator("#invite")).to_contain_text(f"Okafor · {phone.locator('.die').inner_text()}")
    button(gm.locator("#invite"), "Approve").click()
    expect(button(phone, "Roll Forensics")).to_be_visible()
    button(gm, "Close").click()
    gm.get_by_label("Menu").first.click()
    button(gm, "Seats and characters").click()
    gm.on("dialog", lambda dialog: dialog.accept())
    button(gm, "Remove Okafor").click()
    expect(phone.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_finding_modifiers_and_the_keyboard(device, demo):
    page = device(demo.browser_links["Okafor"], LAPTOP)
    button(page, "−20").click()
    page.keyboard.type("foren")
    expect(page.get_by_role("checkbox", name="failed")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(result(page)).to_contain_text("Forensics 40% −20 = 20")
    expect(button(page, "±0")).to_have_attribute("aria-pressed", "true")
    page.keyboard.type("libr")
    expect(page.get_by_text(re.compile("^Research has no skill"))).to_be_visible()
