"""Mistyped dice are corrected and a call is undone, as the people at the table would do it."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, enter_dice, result, use_own_dice


def test_an_answer_is_corrected_and_then_undone_with_its_call(demo, device):
    gm, phone = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Okafor"])
    call, box = gm.get_by_role("region", name="Call"), phone.get_by_role("checkbox", name="Search failed")
    use_own_dice(phone)
    button(gm, "Search", exact=True).click()
    button(gm, "Ask for a roll").click()
    button(phone, "Roll as asked").click()
    enter_dice(phone, "21")
    expect(call).to_contain_text("21 success")

    button(phone, "Correct dice").click()
    button(phone.locator("#keypad"), "Cancel").click()
    expect(result(phone)).to_contain_text("21 Success")
    button(phone, "Correct dice").dblclick()
    enter_dice(phone, "91")
    expect(call).to_contain_text("91 failure")
    expect(box).to_be_checked()
    expect(gm.get_by_role("log").first).to_contain_text("Dice corrected")

    asked = gm.locator("#feed .entry", has_text="Asked for Search")
    if not button(asked, "Undo").is_visible():
        asked.get_by_label("Actions").click()
    button(asked, "Undo").dblclick()
    expect(gm.get_by_role("dialog")).to_contain_text("Okafor · Search")
    button(gm, "Undo with its answers").dblclick()
    expect(gm.get_by_role("dialog")).to_have_count(0)
    expect(call).to_have_count(0)
    expect(box).not_to_be_checked()
    expect(button(phone, "Roll as asked")).to_have_count(0)
    expect(gm.get_by_role("alert")).to_be_hidden()
