import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.accessibility import check_accessible
from tests.browser.people import LAPTOP, SMALL_PHONE, button, follow, open_menu, wait_until_live
from tests.files.test_own_format import EXAMPLE


def from_menu(page, name):
    open_menu(page)
    follow(page, name)


def import_file(page, content):
    page.get_by_label("Choose a file").set_input_files(
        {"name": "a", "mimeType": "text/plain", "buffer": content}
    )
    button(page, "Preview").click()
    button(page, "Import 1 character").click()
    wait_until_live(page)


def printed(page, paper):
    page.wait_for_load_state()
    return [leaf.extract_text() for leaf in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize(("kind", "theme"), [(SMALL_PHONE, "dark"), (LAPTOP, "light")])
def test_the_gm_pastes_an_npc_then_moves_the_campaign(demo, device, kind, theme):
    gm = device(demo.browser_links["Administrator"], kind, color_scheme=theme)
    from_menu(gm, "Import characters")
    check_accessible(gm)
    gm.get_by_label("Or paste").fill("Ferry Pilot\nSTR 12 CON 14 DEX 11\nSKILLS: Driving 45%.\nHOBBY: Kites")
    button(gm, "Preview").click()
    expect(gm.get_by_role("article")).to_contain_text("Drive 45")
    check_accessible(gm)
    button(gm, "Import 1 character").click()
    expect(button(gm, "Roll Drive")).to_contain_text("45")
    from_menu(gm, "Export and print")
    check_accessible(gm)
    with gm.expect_download() as download:
        follow(gm, "The whole campaign")
    follow(gm, "The party’s sheets")
    check_accessible(gm)
    gm.goto(demo.browser_url)
    follow(gm, "Import a campaign")
    check_accessible(gm)
    gm.get_by_label("Campaign file").set_input_files(download.value.path())
    button(gm, "Import campaign").click()
    expect(gm.get_by_role("heading", level=1)).to_contain_text("(2)")
    expect(gm.get_by_role("region", name="Party")).to_contain_text("Okafor")


def test_a_sheet_prints_on_two_pages_and_a_crowded_one_loses_nothing(demo, device):
    page = device(demo.browser_links["Okafor"], LAPTOP)
    table = page.url.rsplit("/", 3)[0] + "/"
    from_menu(page, "Export and print")
    follow(page, "Print this sheet")
    for address in page.url, f"{table}print/blank/":
        page.goto(address)
        assert [len(printed(page, paper)) for paper in ("A4", "Letter")] == [2, 2]
    crowded = json.loads(EXAMPLE.read_bytes())["characters"][0] | {
        "name": "Wolfeschlegelstein " * 5 + "Last",
        "notes": "\n".join(f"Clue {number}." for number in range(80)),
        "skills": [{"name": f"Science (Subject {number})", "rating": 40} for number in range(60)],
        **{rows: [{"name": f"{rows} {n}."} for n in range(25)] for rows in ("bonds", "weapons", "gear")},
    }
    page.goto(f"{table}import/")
    import_file(page, json.dumps({"format": 1, "characters": [crowded]}).encode())
    from_menu(page, "Export and print")
    follow(page, "Print this sheet")
    pages = printed(page, "Letter")
    assert all("Wolfeschlegelstein" in each for each in pages)
    assert all(len(each.splitlines()) > 20 for each in pages[:-1])
    text = "".join("".join(pages).split())
    rows = [row["name"] for field in ("skills", "bonds", "weapons", "gear") for row in crowded[field]]
    for words in crowded["name"], *rows, *crowded["notes"].splitlines():
        assert words.replace(" ", "") in text
