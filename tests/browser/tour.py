"""Walks through every screen and dialog. Each tour yields a name and the page to look at."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, enter_dice, follow, open_menu, result, use_own_dice
from tests.harness import Server


def tab(page, name):
    """On a wide screen some panes have no tab, since they always show."""
    if (control := page.locator(f"[data-tab={name}]")).is_visible():
        control.click()
    expect(page.locator(f"[data-pane={name}] [data-later]:visible")).to_have_count(0)


def dialog(page, name, in_menu=False):
    if in_menu:
        open_menu(page)
    page.get_by_role("button", name=name).locator("visible=true").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    yield name, page
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def visit(page, name, in_menu=True):
    here = page.url
    if in_menu:
        open_menu(page)
    page.goto(page.get_by_role("link", name=name).first.evaluate("link => link.href"))
    yield name, page
    page.goto(here)


def exports(page):
    for name, shown in visit(page, "Export and print"):
        yield name, shown
        yield from visit(page, "Print this sheet", in_menu=False)


def first_start(device, kind):
    with Server() as server:
        page = device(f"{server.browser_url}/", kind)
        yield "sign in", page
        page.goto(f"{server.browser_url}/join/WRONG/")
        yield "wrong code", page
        page.goto(f"{server.browser_url}/link/spent/")
        yield "error", page
        page.goto(server.browser_links["Owner"])
        yield "first link", page
        button(page, "Continue").click()
        page.get_by_label("Campaign name").fill("Оттепель, or the long thaw of 一九八七年")
        yield "empty home", page
        yield from visit(page, "Account", in_menu=False)
        yield from visit(page, "Import a campaign", in_menu=False)
        page.get_by_label("Campaign name").fill("Оттепель, or the long thaw of 一九八七年")
        button(page, "Create campaign").click()
        button(page, "Show the QR code").wait_for()
        yield "empty panel", page
        button(page, "Show the QR code").click()
        address = f"{server.browser_url}/join/{page.locator('#invite .die').inner_text()}/"
        player = device(address, kind)
        yield "join", player
        player.get_by_label("Your name").fill("Александра Феофанова-Преображенская")
        button(player, "Join").click()
        button(player, "Make one for me").wait_for()
        yield "lobby", player
        button(player, "Type in a sheet").click()
        player.get_by_label("STR", exact=True).wait_for()
        yield "blank sheet", player
        follow(player, "Done")
        button(player, "Roll Search").wait_for()
        yield "long name", player
        second = device(address, kind)
        button(second, "Александра").click()
        second.locator(".die").wait_for()
        yield "waiting to rejoin", second
        button(page.locator("#invite"), "Approve").wait_for()
        yield "invite", page
        button(page, "Close").click()
        yield "panel with a request", page


def operative(device, kind):
    with Server(demo=True) as demo:
        page = device(demo.browser_links["Reyes"], kind)
        gm = device(demo.browser_links["Administrator"], LAPTOP)
        use_own_dice(page)
        button(page, "Roll Search").click()
        page.locator("#keypad").wait_for()
        yield "keypad", page
        enter_dice(page, "93")
        expect(result(page)).to_contain_text("Failure")
        yield "skills", page
        for name, opener in [("more ways", "[aria-label='More ways to roll']"), ("stepper", "summary.vital")]:
            page.locator(opener).first.click()
            yield name, page
            page.locator(opener).first.click()
        for name in ("bonds", "notes", "table", "gear", "stats"):
            tab(page, name)
            yield name, page
        tab(page, "notes")
        yield from dialog(page, "Freezer 4")
        tab(page, "stats")
        yield from dialog(page, "Give First Aid")
        yield from dialog(page, "SAN test")
        yield from dialog(page, "History", in_menu=True)
        yield from dialog(page, "A life at a glance", in_menu=True)
        button(gm, "SAN test").click()
        gm.get_by_label("Loss").fill("1/1D6")
        gm.get_by_label("Source").select_option("violence")
        button(gm, "Ask", exact=True).click()
        button(page, "Roll as asked").wait_for()
        yield "asked", page
        button(page, "Roll as asked").click()
        enter_dice(page, "81")
        enter_dice(page, "5")
        button(page, "Take the loss").wait_for()
        yield "projecting", page
        for name in ("Edit the sheet", "Other characters", "Recap", "Rules"):
            yield from visit(page, name)
        yield from exports(page)


def between_operations(device, kind):
    with Server(demo=True) as demo:
        gm, page = (device(demo.browser_links[name], kind) for name in ("Administrator", "Okafor"))
        tab(gm, "home")
        button(gm, "Open home scenes").click()
        button(gm, "Play it for Okafor").wait_for()
        yield "home", gm
        for name in ("Play it for Okafor", "New ritual", "Edit Tide Tables", "Hand over Tide Tables"):
            yield from dialog(gm, name)
        button(page, "Time alone").wait_for()
        yield "pursuits", page
        for name in ("Therapy, truthful", "Special training"):
            yield from dialog(page, name)


def fight(gm, player):
    tab(gm, "scene")
    button(gm, "Start Loading dock").click()
    gm.get_by_label("More ways to attack").click()
    yield "fight", gm
    tab(player, "gear")
    button(player, "Aim").wait_for()
    yield from dialog(player, "with Medium pistol")
    yield from dialog(gm, "Play Cultist 1")
    button(gm, "Play Cultist 1").click()
    button(gm.get_by_role("dialog"), "Attack Reyes").click()
    button(player, "Dodge 30", exact=True).wait_for()
    yield "attacked", player
    button(gm, "No defence").wait_for()
    yield "attack waiting", gm
    button(gm, "No defence").click()
    button(gm, "End the fight").click()
    button(gm, "Start Loading dock").wait_for()


def administrator(device, kind):
    with Server(demo=True) as demo:
        page = device(demo.browser_links["Administrator"], kind)
        yield "panel", page
        for name in (
            "Notes for Okafor",
            "Bonds: Okafor",
            "Invite (QR)",
            "SAN test",
            "Add NPC",
            "End session",
        ):
            yield from dialog(page, name)
        for name in (
            "Seats and",
            "Award or take",
            "Successors",
            "Opposed roll",
            "Skill list",
            "Campaign settings",
        ):
            yield from dialog(page, name, in_menu=True)
        for name in ("scene", "notes", "table", "skills"):
            tab(page, name)
            yield name, page
        tab(page, "notes")
        for name in ("New handout", "Autopsy report"):
            yield from dialog(page, name)
        tab(page, "notes")
        for name in ("New operation", "New note"):
            yield from dialog(page, name)
        page.get_by_role("searchbox", name="Search the case file").fill("watchman")
        page.locator(".case-found").wait_for()
        yield "found in the case file", page
        yield from fight(page, device(demo.browser_links["Reyes"], kind))
        tab(page, "table")
        for name in ("Dice", "Find"):
            page.get_by_text(name, exact=True).click()
        page.get_by_role("log", name="Found in the journal").wait_for()
        yield "journal tools", page
        tab(page, "skills")
        button(page, "Forensics", exact=True).click()
        page.get_by_label("needed without a roll").fill("40")
        yield "task", page
        button(page, "Ask for a roll").click()
        page.get_by_role("region", name="Call").wait_for()
        yield "call", page
        for name in ("Recap", "Import characters", "Export and print"):
            yield from visit(page, name)
        yield from dialog(page, "Discord", in_menu=True)
        open_menu(page)
        button(page, "Table display").click()
        button(page, "Make a link").click()
        address = page.locator(".address a").first.get_attribute("href")
        yield "display link", page
        yield "display", device(address, kind)


def pool(device, kind):
    with Server(demo=True) as demo:
        page = device(demo.browser_links["Wren"], kind)
        gm = device(demo.browser_links["Conductor"], kind)
        yield "sheet", page
        yield from dialog(page, "Odds of Rigging")
        use_own_dice(page)
        button(page, "Propose Rigging").click()
        button(gm, "Decline").wait_for()
        yield "proposal", gm
        button(gm, "Needs 2").click()
        button(page, "Roll as asked").wait_for()
        yield "asked", page
        button(page, "Roll as asked").click()
        enter_dice(page, "2245")
        button(page, "Spend 1 Gear").wait_for()
        yield "upgrade", page
        button(page, "Spend 1 Gear").click()
        button(gm, "Apply").wait_for()
        yield "effects", page
        yield "waiting choice", gm
        button(page, "Apply").click()
        button(page, "Apply").wait_for(state="hidden")
        tab(page, "effects")
        yield "tables", page
        for name in ("Edit the sheet", "Rules"):
            yield from visit(page, name)
        yield from exports(page)
        page.goto(page.url.partition("/s/")[0] + "/new-character/")
        yield "new character", page
        yield from dialog(gm, "End session")
        tab(gm, "skills")
        button(gm, "Rigging", exact=True).click()
        button(gm, "Ask for a roll").wait_for()
        yield "task", gm
        button(gm, "Close the challenge").click()
        follow(gm, "Universe")
        button(gm, "Add a skill").wait_for()
        yield "universe", gm
        for name in ("Allround", "Add a resource", "The simple table", "own table"):
            yield from dialog(gm, name)
        yield from visit(gm, "Import a file", in_menu=False)


TOURS = [first_start, operative, between_operations, administrator, pool]
