"""No tap or typed word is lost, and nothing counts twice. The tests share a server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import (
    LAPTOP,
    PHONE,
    button,
    enter_dice,
    follow,
    meter,
    open_menu,
    result,
    use_own_dice,
    wait_until_live,
)
from tests.harness import Server

NOTES = {"role": "textbox", "name": "Notes", "exact": True}


@pytest.fixture(scope="module")
def server():
    with Server(demo=True) as server:
        server.signed_in = {}
        yield server


@pytest.fixture
def person(server, device):
    """`person("Okafor")` is a new device of theirs, with the app's dice."""

    def open_page(name, kind=PHONE):
        if name not in server.signed_in:
            page = device(server.browser_links[name], kind)
            server.signed_in[name] = page.url, page.context.storage_state()
            return page
        address, state = server.signed_in[name]
        page = device(address, kind, storage_state=state)
        if page.locator("[name=own][aria-pressed=true]").count():
            button(page, "Own dice").click()
            saved(page)
        return page

    return open_page


def saved(page):
    page.wait_for_function("() => !Object.keys(localStorage).some((name) => name.startsWith('outbox'))")


def go_offline(page):
    """Once the page has fetched what it fetches after a first tap."""
    with page.expect_response("**/dialogs"):
        page.reload()
        page.keyboard.press("Shift")
    page.evaluate("() => document.body.click()")
    expect(page.locator("[data-later]")).to_have_count(0)
    page.context.set_offline(True)


def reconnect(page):
    page.context.set_offline(False)
    saved(page)


def change_hp(scope, how, amount):
    if not scope.get_by_label("Amount of HP").is_visible():
        meter(scope, "HP").click()
    scope.get_by_label("Amount of HP").fill(str(amount))
    button(scope, how, exact=True).click()


def lines(page, text):
    return page.get_by_role("log").first.locator(":scope > *").filter(has_text=text)


def edit(page):
    open_menu(page)
    follow(page, "Edit the sheet")
    page.wait_for_url("**/edit/")
    wait_until_live(page)


def press(page, *keys):
    for key in keys:
        button(page.locator("#keypad"), key, exact=True).click()


def test_every_tap_made_offline_is_listed_and_counts_in_order(person):
    page = person("Okafor", LAPTOP)
    change_hp(page, "Set", 12)
    saved(page)
    go_offline(page)
    change_hp(page, "Lose", 4)
    change_hp(page, "Lose", 3)
    page.keyboard.press("Escape")
    for _ in range(2):
        button(page, "Roll Swim").click()
    if (tab := page.locator("[data-tab=gear]")).is_visible():
        tab.click()
    page.locator("#gear summary", has_text="+ Add").click()
    for item in ("Rope", "Flare"):
        page.get_by_label("More gear", exact=True).fill(item)
        page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Waiting (6): Change HP Lose 4 · Change HP Lose 3")
    reconnect(page)
    expect(meter(page, "HP")).to_have_attribute("value", "5")
    expect(lines(page, "Swim")).to_have_count(2)
    expect(page.locator("#gear")).to_contain_text("Rope")
    expect(page.locator("#gear")).to_contain_text("Flare")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_double_click_or_a_double_tap_counts_once(person):
    gm, phone = person("Administrator", LAPTOP), person("Okafor")
    box = button(phone, "Roll Survival").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    button(gm, "Bureaucracy", exact=True).click()
    button(gm, "Roll in secret").dblclick(delay=40)
    saved(gm)
    saved(phone)
    gm.reload()
    expect(lines(gm, "Bureaucracy")).to_have_count(1)
    expect(lines(gm, "Survival")).to_have_count(1)


def test_a_button_that_an_update_has_just_replaced_takes_no_tap(person):
    page, other = person("Okafor"), person("Okafor")
    button(other, "Roll Dodge").click()
    expect(result(page)).to_contain_text("Dodge")
    button(page, "Undo").hover()
    page.mouse.down()
    button(other, "Roll Disguise").click()
    expect(result(page)).to_contain_text("Disguise")
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("just changed")
    expect(result(page)).not_to_contain_text("Undone")
    button(page, "Undo").click()
    expect(result(page)).to_contain_text("Undone")


def test_real_dice_are_typed_as_they_fall_with_or_without_a_server(person):
    page = person("Okafor", LAPTOP)
    use_own_dice(page)
    button(page, "+20").click()
    button(page, "Roll Occult").click()
    page.locator("#keypad").wait_for()
    check_accessible(page)
    press(page, "Cancel")
    expect(button(page, "+20")).to_have_attribute("aria-pressed", "true")
    for keys, shown in (("100", "Fumble"), (["7", "OK"], "07"), (["1", "0", "OK"], "10")):
        button(page, "Roll Occult").click()
        press(page, *keys)
        expect(result(page)).to_contain_text(shown)
    go_offline(page)
    for skill, digits in (("Navigate", "83"), ("Persuade", "94")):
        button(page, f"Roll {skill}").click()
        enter_dice(page, digits)
    reconnect(page)
    expect(lines(page, "Navigate")).to_contain_text("83")
    expect(lines(page, "Persuade")).to_contain_text("94")


def test_a_pool_is_typed_offline_and_a_cancelled_one_keeps_its_options(person):
    page = person("Wren")
    use_own_dice(page)
    page.get_by_label("Competence Dice").uncheck()
    button(page, "Needs 1").click()
    page.locator(".throw").first.click()
    press(page, "Cancel")
    expect(page.get_by_label("Competence Dice")).not_to_be_checked()
    page.context.set_offline(True)
    page.locator(".throw").first.click()
    enter_dice(page, "3")
    reconnect(page)
    expect(result(page)).to_contain_text("own dice")
    expect(result(page).locator(".pips b")).to_have_text(["3"])


def test_more_real_dice_than_the_keypad_counts_end_with_ok_and_are_checked_later(person):
    gm = person("Conductor", LAPTOP)
    use_own_dice(gm)
    button(gm, "Barter", exact=True).click()
    gm.get_by_label("Help dice").fill("14")
    gm.context.set_offline(True)
    button(gm, "Roll in secret").click()
    press(gm, *"3" * 40, "OK")
    reconnect(gm)
    expect(gm.get_by_role("alert")).to_contain_text("you typed 40")


def test_a_stepper_counts_a_slow_double_click_once_and_any_other_clicks_each(person):
    page = person("Okafor", LAPTOP)
    change_hp(page, "Set", 12)
    saved(page)
    step = button(page, "−1", exact=True)
    for clicks, left in (([1, 2], 11), ([1, 1], 9), ([1, 2, 3, 4], 5)):
        step.hover()
        for count in clicks:
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            page.wait_for_timeout(200)
        saved(page)
        expect(meter(page, "HP")).to_have_attribute("value", str(left))


def test_a_refusal_is_seen_beside_what_was_typed(person):
    page = person("Okafor")
    page.get_by_label("More ways to roll").click()
    page.get_by_label("Other dice").fill("banana")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Write dice like").first).to_be_in_viewport()
    expect(page.get_by_label("Other dice")).to_have_value("banana")
    page.get_by_label("Other dice").fill("")
    expect(page.locator(".field-error")).to_have_count(0)


def test_edit_loses_nothing_to_back_or_done(person):
    page = person("Okafor")
    edit(page)
    page.get_by_label("Profession").fill("Ferry pilot")
    page.go_back()
    expect(page.get_by_text("Ferry pilot").first).to_be_attached()
    edit(page)
    page.get_by_label("Type or name").fill("Tagalog")
    page.get_by_label("Rating", exact=True).first.fill("30")
    page.get_by_label("Alertness", exact=True).fill("many")
    for _ in range(2):
        follow(page, "Done")
        expect(page.get_by_label("Alertness", exact=True)).to_be_focused()
    page.get_by_label("Alertness", exact=True).fill("55")
    follow(page, "Done")
    expect(button(page, "Roll Foreign Language (Tagalog) 30%")).to_be_attached()
    expect(button(page, "Roll Alertness 55%")).to_be_attached()


def test_a_long_note_is_stored_once_offline_and_merged_around_the_caret(person):
    first, second = person("Okafor", LAPTOP), person("Okafor", LAPTOP)
    long_text = "Top\n" + "A word in the log. " * 4000
    first.get_by_role(**NOTES).fill(long_text)
    expect(second.get_by_role(**NOTES)).to_have_value(long_text)
    go_offline(second)
    note = second.get_by_role(**NOTES)
    note.press("Control+End")
    for letter in "abcdefgh":
        note.press(letter)
        note.dispatch_event("change")
    assert second.evaluate("localStorage.length") <= 2
    with first.expect_response("**/note"):
        first.get_by_role(**NOTES).fill(f"Very {long_text}")
    reconnect(second)
    for page in (first, second):
        expect(page.get_by_role(**NOTES)).to_have_value(f"Very {long_text}abcdefgh")
    second.keyboard.type("!")
    expect(first.get_by_role(**NOTES)).to_have_value(f"Very {long_text}abcdefgh!")
    expect(first.get_by_text("Conflict")).to_have_count(0)


def test_nothing_that_goes_wrong_in_the_page_stops_the_outbox(person):
    page = person("Okafor")
    change_hp(page, "Set", 9)
    saved(page)
    page.evaluate("""() => {
        delete HTMLElement.prototype.togglePopover;
        document.getElementById("notice").removeAttribute("popover");
        Object.defineProperty(window, "localStorage", { get() { throw new Error("Storage is off"); } });
        addEventListener("error", (event) => event.preventDefault());
        document.addEventListener("accepted", () => { throw new Error("A listener's fault"); });
    }""")
    page.context.set_offline(True)
    change_hp(page, "Lose", 1)
    change_hp(page, "Lose", 2)
    expect(page.get_by_role("alert")).to_contain_text("Keep this page open")
    page.context.set_offline(False)
    expect(meter(page, "HP")).to_have_attribute("value", "6")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_any_number_of_windows_stay_live_over_plain_http(person):
    windows = [person("Okafor")]
    for _ in range(7):
        windows.append(windows[0].context.new_page())
        windows[-1].goto(windows[0].url)
        wait_until_live(windows[-1])
    for window, amount in ((windows[-1], 7), (windows[0], 8)):
        change_hp(window, "Set", amount)
        for each in windows:
            expect(meter(each, "HP")).to_have_attribute("value", str(amount))


def test_a_live_update_keeps_a_chosen_near_type(person):
    gm, player = person("Administrator", LAPTOP), person("Okafor")
    gm.locator("[data-finds]").fill("Science (Physics)")
    gm.keyboard.press("Enter")
    near_type = gm.get_by_label("Near type for Okafor")
    [chosen] = near_type.select_option(index=1)
    near_type.focus()
    edit(player)
    player.get_by_label("Science (Biology)", exact=True).fill("61")
    player.keyboard.press("Tab")
    expect(near_type).to_contain_text("61")
    expect(near_type).to_have_value(chosen)


def test_a_correction_on_the_import_preview_is_imported(person):
    gm = person("Administrator", LAPTOP)
    gm.goto(gm.url.replace("panel/", "import/"))
    gm.get_by_label("Or paste the text").fill("Ferry Pliot\nSTR 12 CON 14 DEX 11 INT 10 POW 9 CHA 10")
    button(gm, "Preview").click()
    gm.get_by_text("Change the text").click()
    gm.get_by_label("Or paste the text").fill("Ferry Pilot\nSTR 12 CON 14 DEX 11 INT 10 POW 9 CHA 10")
    button(gm, "Import 1 character").click()
    expect(gm.get_by_role("heading", name="Ferry Pilot")).to_be_visible()


def test_taps_from_before_the_session_ended_are_sent_only_if_wanted(person):
    page, gm = person("Okafor"), person("Administrator", LAPTOP)
    change_hp(page, "Set", 10)
    saved(page)
    page.context.set_offline(True)
    change_hp(page, "Lose", 4)
    change_hp(page, "Lose", 1)
    button(gm, "End session").click()
    button(gm, "Confirm").click()
    expect(result(gm)).to_contain_text("ended")
    page.context.set_offline(False)
    question = page.get_by_role("dialog", name="Send or discard?")
    question.get_by_label("Lose 4").uncheck()
    check_accessible(page)
    button(question, "Send").click()
    expect(meter(page, "HP")).to_have_attribute("value", "9")


def expect_a_roll_beside_the_call(page, gm):
    """The site is shared: other tests improve Dodge, and must not find this call waiting."""
    expect(result(page)).to_contain_text(re.compile(r"Dodge \d+%"))
    saved(page)
    page.reload()
    expect(button(page, "Roll as asked")).to_be_visible()
    button(gm.get_by_role("region", name="Call").filter(has_text="Dodge"), "Cancel").click()
    expect(button(page, "Roll as asked")).to_be_hidden()


def test_an_old_tap_that_is_sent_after_all_answers_no_later_call(person):
    page, gm = person("Okafor"), person("Administrator", LAPTOP)
    go_offline(page)
    button(page, "Roll Dodge").click()
    for name in "End session", "Confirm", "Dodge", "Ask for a roll":
        button(gm, name, exact=True).click()
    expect(gm.locator("#feed")).to_contain_text("Asked for Dodge")
    page.context.set_offline(False)
    button(page.get_by_role("dialog", name="Send or discard?"), "Send").click()
    expect_a_roll_beside_the_call(page, gm)


def test_a_waiting_tap_answers_no_later_call_though_the_clock_was_set_back(person):
    page, gm = person("Okafor"), person("Administrator", LAPTOP)
    go_offline(page)
    button(page, "Roll Dodge").click()
    page.evaluate("() => { const now = Date.now; Date.now = () => now() - 3600000; }")
    for name in "Dodge", "Ask for a roll":
        button(gm, name, exact=True).click()
    expect(gm.locator("#feed")).to_contain_text("Asked for Dodge")
    page.context.set_offline(False)
    expect_a_roll_beside_the_call(page, gm)


def test_typed_text_comes_back_when_its_character_was_handed_over(person):
    page, gm = person("Reyes", LAPTOP), person("Administrator", LAPTOP)
    go_offline(page)
    page.get_by_role(**NOTES).fill("The key is under the mat")
    if not (seats := gm.locator("[hx-get$='part/seats']").first).is_visible():
        open_menu(gm)
    seats.click()
    gm.get_by_label("Player of").filter(has=gm.locator("option:checked", has_text="Reyes")).select_option("")
    saved(gm)
    page.context.set_offline(False)
    expect(page.get_by_label("What you typed")).to_have_value("The key is under the mat")
    check_accessible(page)
    button(page, "Discard").click()
    page.wait_for_url("**/lobby/")
    saved(page)


def test_an_ordinary_form_is_sent_once(person):
    gm = person("Administrator", LAPTOP)
    gm.goto(gm.url.partition("/c/")[0])
    sent = gm.evaluate("""() => {
        const form = document.querySelector("form[method=post]");
        let sent = 0;
        addEventListener("submit", (event) => {
            sent += !event.defaultPrevented;
            event.preventDefault();
        });
        form.noValidate = true;
        form.requestSubmit();
        form.requestSubmit();
        return sent;
    }""")
    assert sent == 1


def test_the_wake_lock_is_asked_for_again_during_a_tap(person):
    page = person("Okafor")
    page.evaluate("""async () => {
        const request = async () => {
            if (!window.event?.isTrusted) throw new DOMException("Needs a gesture", "NotAllowedError");
            window.locks = (window.locks ?? 0) + 1;
            return { released: false };
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
        await import(new URL("awake.js", document.querySelector("script[type=module]").src));
    }""")
    for tab in ("Stats", "Skills"):
        button(page, tab, exact=True).click()
    assert page.evaluate("window.locks") == 1
