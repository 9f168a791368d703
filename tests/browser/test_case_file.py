"""An operation is prepared and played, and a player reads the recap."""

from playwright.sync_api import expect

from tests.browser.people import (
    LAPTOP,
    button,
    enter_dice,
    follow,
    open_menu,
    result,
    use_own_dice,
    wait_until_live,
)

SCENE = "On the pier: Search −20 finds the Tide table.\n\nThe thing in the net costs SAN 1/1D6."


def save_dialog(page, **fields):
    dialog = page.get_by_role("dialog")
    for label, text in fields.items():
        dialog.get_by_label(label, exact=True).fill(text)
    button(dialog, "Save", exact=True).click()
    expect(dialog).to_have_count(0)


def prepare(gm):
    button(gm, "Case file").click()
    button(gm, "New operation").click()
    save_dialog(gm, Name="Low Tide")
    button(gm, "Play this now").wait_for()
    button(gm, "New handout").click()
    save_dialog(gm, Title="Tide table", Text="High water at ||midnight||.")
    button(gm, "New note").click()
    save_dialog(gm, Title="The pier")
    gm.get_by_role("textbox", name="The pier").fill(SCENE)
    gm.get_by_text("Read", exact=True).click()
    button(gm, "SAN 1/1D6").wait_for()


def test_an_operation_is_prepared_played_and_recalled(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    okafor, reyes = (device(demo.browser_links[name]) for name in ("Okafor", "Reyes"))
    use_own_dice(okafor)
    button(okafor, "Case", exact=True).click()
    prepare(gm)
    okafor.get_by_role("searchbox", name="Search the case file").fill("tide")
    expect(okafor.get_by_text("Nothing like that in the case file.")).to_be_visible()
    assert "Tide" not in okafor.content()

    button(gm, "Play this now").click()
    expect(okafor.get_by_role("heading", name="Low Tide")).to_be_visible()
    button(gm, "Search −20").click()
    expect(gm.get_by_label("Any other modifier")).to_have_value("-20")
    button(gm, "Ask for a roll").click()
    button(okafor, "Roll as asked").click()
    enter_dice(okafor, "11")
    expect(result(okafor)).to_contain_text("Critical")
    button(gm.locator("#notes"), "Tide table").click()
    button(gm.get_by_role("dialog"), "Show Tide table to Okafor").click()
    expect(okafor.locator(".case-found")).to_contain_text("High water")
    gm.keyboard.press("Escape")
    button(gm, "SAN 1/1D6").click()
    expect(gm.get_by_label("Loss", exact=True)).to_have_value("1/1D6")
    gm.keyboard.press("Escape")

    button(gm, "End session").click()
    button(gm, "Confirm").click()
    button(reyes, "Read the recap").wait_for()
    open_menu(gm)
    follow(gm, "Recap")
    wait_until_live(gm)
    gm.get_by_role("textbox", name="Previously…").fill("something came up in the net.")
    button(gm, "Show it to the players").click()
    expect(okafor.locator("#greeting")).to_contain_text("something came up in the net.")

    for player in okafor, reyes:
        button(player, "Read the recap").click()
        expect(player.get_by_role("heading", level=1)).to_have_text("Cold Storage, session 3")
        expect(player.locator(".previously")).to_contain_text("something came up in the net.")
        expect(player.locator(".highlights")).to_contain_text("Okafor: Search (11)")
    expect(okafor.locator(".highlights")).to_contain_text("Tide table")
    assert "Tide table" not in reyes.content()
    assert "midnight" not in okafor.content()
    follow(reyes, "Back to the sheet")
    button(reyes, "Roll Search").wait_for()
    expect(reyes.locator("#greeting")).to_be_empty()
