import json

from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import SMALL_PHONE, button
from tests.browser.test_transfer import import_file


def test_a_player_exports_an_actor_that_imports_again(demo, device):
    page = device(demo.browser_links["Okafor"], SMALL_PHONE)
    table = page.url.rsplit("/", 3)[0] + "/"
    page.goto(f"{table}export/")
    check_accessible(page)
    with page.expect_download() as download:
        button(page, "Export to Foundry VTT").click()
    content = download.value.path().read_bytes()
    actor = json.loads(content)
    assert actor["type"] == "agent"
    assert "Okafor" in actor["name"]
    page.goto(f"{table}import/")
    import_file(page, content)
    forensics = actor["system"]["skills"]["forensics"]["proficiency"]
    expect(button(page, "Roll Forensics")).to_contain_text(str(forensics))
