"""Remakes the pictures in docs/images from the demo: `scripts/uv run python -m scripts.screenshots`."""

import base64
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.people import LAPTOP, PHONE, button, enter_dice, result, use_own_dice, wait_until_live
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


def main() -> None:
    with sync_playwright() as playwright, Server(demo=True) as demo:
        browser, links = launch_chromium(playwright), demo.browser_links
        gm = sit(browser, links["Administrator"], LAPTOP, "dark")
        okafor = sit(browser, links["Okafor"], PHONE, "light")
        reyes = sit(browser, links["Reyes"], PHONE, "dark")
        wren = sit(browser, links["Wren"], PHONE, "dark")
        for page in (okafor, reyes, wren):
            use_own_dice(page)

        button(okafor, "Roll Forensics").click()
        enter_dice(okafor, "73")
        result(okafor).get_by_text("box marked").wait_for()
        failed = picture(okafor)

        button(gm, "Alertness", exact=True).click()
        button(gm, "−20").click()
        button(gm, "Ask for a roll").click()
        button(okafor, "Roll as asked").click()
        enter_dice(okafor, "22")
        button(reyes, "Roll as asked").click()
        button(reyes.locator("#keypad"), "2", exact=True).click()

        button(wren, "Needs 2").click()
        button(wren, "Roll Rigging").click()
        enter_dice(wren, "1346")
        button(wren, "Apply").wait_for()
        side_by_side(browser, [failed, picture(reyes), picture(wren)], FOLDER / "phones.png")

        button(gm, "Forensics", exact=True).click()
        gm.get_by_label("needed without a roll").fill("40")
        gm.mouse.move(0, 0)
        gm.wait_for_timeout(SETTLING_MILLISECONDS)
        gm.screenshot(path=FOLDER / "panel.png", scale="css")


if __name__ == "__main__":
    main()
