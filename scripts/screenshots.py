"""Remakes the pictures in docs/images from the demo: `scripts/uv run python -m scripts.screenshots`."""

import base64
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.people import LAPTOP, PHONE, button, enter_dice, result, use_own_dice, wait_until_live
from tests.browser.tour import tab
from tests.harness import Server, launch_chromium

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
SETTLING_MILLISECONDS = 800


def sit(browser: Browser, link: str, kind: dict, theme: Literal["dark", "light"]) -> Page:
    page = browser.new_page(**kind, color_scheme=theme, device_scale_factor=2, reduced_motion="reduce")
    page.goto(link)
    button(page, "Continue").click()
    wait_until_live(page)
    return page


def picture(page: Page) -> bytes:
    page.wait_for_timeout(SETTLING_MILLISECONDS)
    return page.screenshot()


def side_by_side(browser: Browser, pictures: list[bytes], file: Path) -> None:
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in pictures
    )
    page = browser.new_page()
    page.set_content(
        "<style>div { display: flex; gap: 24px; width: max-content }"
        f"img {{ width: 390px; border: 1px solid #888; border-radius: 24px }}</style><div>{images}</div>"
    )
    page.locator("div").screenshot(path=file, omit_background=True)


def keep(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(SETTLING_MILLISECONDS)
    page.screenshot(path=FOLDER / name, scale="css")


def failed_roll(player: Page) -> bytes:
    use_own_dice(player)
    button(player, "Roll Forensics").click()
    enter_dice(player, "73")
    result(player).get_by_text("box marked").wait_for()
    return picture(player)


def challenge(player: Page) -> bytes:
    use_own_dice(player)
    button(player, "Needs 2").click()
    button(player, "Roll Rigging").click()
    enter_dice(player, "1346")
    button(player, "Apply").wait_for()
    return picture(player)


def fight(gm: Page, reyes: Page) -> bytes:
    tab(gm, "scene")
    button(gm, "Start Loading dock").click()
    tab(reyes, "gear")
    button(gm, "Play Cultist 1").click()
    button(gm.get_by_role("dialog"), "Attack Reyes").click()
    button(gm, "No defence").wait_for()
    keep(gm, "fight.png")
    return picture(reyes)


def main() -> None:
    with sync_playwright() as playwright, Server(demo=True) as demo:
        browser, links = launch_chromium(playwright), demo.browser_links
        gm = sit(browser, links["Administrator"], LAPTOP, "dark")
        okafor = sit(browser, links["Okafor"], PHONE, "light")
        reyes = sit(browser, links["Reyes"], PHONE, "dark")
        wren = sit(browser, links["Wren"], PHONE, "dark")

        failed = failed_roll(okafor)
        tab(okafor, "notes")
        case = picture(okafor)

        button(gm, "Forensics", exact=True).click()
        gm.get_by_label("needed without a roll").fill("40")
        keep(gm, "panel.png")

        gm.emulate_media(color_scheme="light")
        tab(gm, "notes")
        keep(gm, "case-file.png")
        gm.emulate_media(color_scheme="dark")

        side_by_side(browser, [failed, fight(gm, reyes), case, challenge(wren)], FOLDER / "phones.png")


if __name__ == "__main__":
    main()
