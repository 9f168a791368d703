"""A lost phone is shut out while its page is open."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, follow, open_menu


def rejoin(device, gm, answer):
    button(gm, "Invite").click()
    address = gm.locator("#invite figcaption a").first.get_attribute("href")
    phone = device(gm.url.partition("/c/")[0] + address[address.index("/join/") :])
    button(phone, "Okafor").click()
    button(gm.locator("#invite"), answer).click()
    expect(button(phone, "Roll Forensics")).to_be_visible()
    button(gm, "Close").click()
    return phone


def test_the_gm_and_the_player_shut_phones_out(device, demo):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    lost = device(demo.browser_links["Okafor"])
    new = rejoin(device, gm, "Approve")
    expect(lost.get_by_role("heading", name="Nothing here")).to_be_visible()

    tablet = rejoin(device, gm, "keep the others")
    open_menu(gm)
    button(gm, "Seats and characters").click()
    listed = gm.get_by_role("list", name="Devices of Okafor").get_by_role("listitem")
    expect(listed).to_have_count(2)

    open_menu(new)
    follow(new, "Account and devices")
    button(new, "Sign it out").click()
    expect(tablet.get_by_role("heading", name="Sign in")).to_be_visible()
    expect(listed).to_have_count(1)

    gm.on("dialog", lambda dialog: dialog.accept())
    button(listed, "Sign out").click()
    expect(listed).to_have_text("No device is signed in.")


def test_days_are_those_of_the_readers_time_zone(device, demo):
    """These two zones are 25 hours apart, so they are never on the same day."""
    signed_in = device(demo.browser_links["Administrator"], LAPTOP)
    for zone in "Pacific/Kiritimati", "Pacific/Pago_Pago":
        gm = device(signed_in.url, LAPTOP, timezone_id=zone, storage_state=signed_in.context.storage_state())
        button(gm, "Invite").click()
        require_local_day(gm.locator("#invite time"), zone)
        gm.keyboard.press("Escape")
        open_menu(gm)
        follow(gm, "Account and devices")
        require_local_day(gm.locator("main form time"), zone)


def require_local_day(time, zone):
    moment = datetime.fromisoformat(time.get_attribute("datetime")).astimezone(ZoneInfo(zone))
    expect(time).to_have_text(f"{moment:%B} {moment.day}")
