"""Three rounds of the sample campaign's fight. Each `tap` is one of the taps that the action may take."""

import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, enter_dice, open_menu, result, use_own_dice
from tests.browser.test_evening import join, sleep

# So that no throw of the app's own dice puts an Operative out of the fight.
STURDY = """
from sheets.models import Resource
Resource.objects.filter(name="HP", current__gt=0, character__is_npc=False).update(current=90, maximum=90)
"""


def turn(page):
    return page.get_by_role("status", name="Turn")


def tap(scope, *names):
    for name in names:
        button(scope, name).click()


def test_three_rounds_with_three_phones_and_a_display(demo, device):
    demo.python(STURDY)
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    okafor, reyes = device(demo.browser_links["Okafor"]), device(demo.browser_links["Reyes"])
    tap(gm, "Invite")
    tanaka = join(device, demo, gm, "Kim")
    tap(tanaka, "Play Tanaka")
    tap(gm, "Close")
    open_menu(gm)
    tap(gm, "Table display", "Make a link")
    display = device(gm.locator(".address a").first.get_attribute("href"), LAPTOP)
    tap(gm, "Close")
    use_own_dice(okafor)
    okafor.evaluate("() => { window.buzzes = []; navigator.vibrate = (how) => buzzes.push(how); }")
    for phone in okafor, reyes:
        button(phone, "Gear", exact=True).click()
    journal = gm.get_by_role("log", name="Journal")

    def pass_to(name):
        while f"{name} acts" not in (now := turn(gm).text_content()):
            tap(gm, "Next turn")
            expect(turn(gm)).not_to_have_text(now)

    def card_of(name):
        return gm.locator(".turns > [aria-current]").filter(has=gm.get_by_role("link", name=name))

    # Round 1. The hidden foe's turn shows nowhere, and a shot is answered by nobody.
    tap(gm, "Scene", "Start Loading dock")
    expect(turn(tanaka)).to_contain_text("Round 1 Your turn")
    sleep(tanaka, True)
    pass_to("The thing in the freezer")
    expect(turn(display)).to_have_text("Round 1 Tanaka acts · Reyes is next")
    pass_to("Reyes")
    expect(turn(reyes)).to_contain_text("Your turn")
    tap(reyes, "Aim")
    pass_to("Cultist 1")
    expect(turn(display)).to_contain_text("Man in overalls acts")
    tap(card_of("Cultist 1"), "Light pistol", "Attack Reyes")
    expect(result(reyes)).to_contain_text(re.compile("Man in overalls (shoots|misses) Reyes"))
    pass_to("Okafor")
    expect(turn(okafor)).to_contain_text("Your turn")
    okafor.wait_for_function("() => buzzes.some(Array.isArray)")
    tap(okafor, "with Light pistol", "Man in overalls 2")
    enter_dice(okafor, "11")
    enter_dice(okafor, "6")
    expect(result(okafor)).to_contain_text("Okafor shoots Man in overalls 2")
    expect(journal).to_contain_text("HP 10 → 0")
    expect(gm.locator("#down")).to_contain_text("Cultist 2 (dead)")

    # Round 2. One phone defends with real dice, and the GM answers for the one that sleeps.
    pass_to("Cultist 1")
    tap(card_of("Cultist 1"), "Wrench", "Attack Okafor")
    expect(okafor.get_by_text("Man in overalls comes at you: Wrench")).to_be_visible()
    pass_to("Cultist 3")
    gm.get_by_label("More ways to attack").click()
    gm.get_by_label("Allow a defence anyway").check()
    tap(card_of("Cultist 3"), "Attack Tanaka")
    tap(okafor, "Dodge")
    enter_dice(okafor, "97")
    expect(result(okafor)).to_contain_text(re.compile("Man in overalls (hits|misses) Okafor"))
    expect(gm.get_by_text("waiting for Okafor")).to_be_hidden()
    tap(gm, "No defence")
    expect(journal).to_contain_text(re.compile("Cultist 3 (hits|misses) Tanaka"))
    pass_to("Okafor")

    # Round 3. The sleeper catches up, a reload loses nothing, and one Undo takes a whole attack back.
    pass_to("Tanaka")
    expect(turn(tanaka)).to_contain_text("Round 1")
    sleep(tanaka, False)
    expect(turn(tanaka)).to_contain_text("Round 3 Your turn")
    expect(result(tanaka)).to_contain_text("Man in overalls 3")
    gm.reload()
    pass_to("The thing in the freezer")
    tap(card_of("The thing"), "Claws", "Attack Reyes")
    tap(reyes, "Dodge")
    expect(display.get_by_role("log")).to_contain_text(re.compile("Something pale (hits|misses) Reyes"))
    tap(journal, "Undo")
    expect(result(reyes)).to_contain_text("Undone")
    expect(turn(display)).not_to_contain_text("Something pale")
    pass_to("Okafor")
    tap(gm, "End the fight")
    for page in okafor, reyes, tanaka, display:
        expect(turn(page)).to_be_hidden()
        assert not re.search("Cultist|thing in the freezer", page.content())
    expect(gm.locator(".turns")).not_to_contain_text("Cultist")
