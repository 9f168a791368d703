from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import SMALL_PHONE, button, follow
from tests.transfer.example import FOLDER


def test_an_import_shows_progress_and_can_be_sent_again_after_a_refusal(demo, device):
    gm = device(demo.browser_links["Administrator"], SMALL_PHONE)
    gm.goto(demo.browser_url)
    follow(gm, "Import a campaign")
    whole = (FOLDER / "format-2-percentile.json").read_bytes()

    def send(content):
        gm.get_by_label("Campaign file").set_input_files(
            {"name": "a", "mimeType": "text/plain", "buffer": content}
        )
        button(gm, "Import campaign").click()

    send(whole[:-100])
    expect(gm.get_by_role("alert")).to_contain_text("cut short")
    held = []
    gm.route("**/import/", lambda route: held.append(route))
    send(whole)
    expect(gm.get_by_role("progressbar")).to_be_visible()
    expect(gm.get_by_role("alert")).to_have_count(0)
    check_accessible(gm)
    held[0].continue_()
    expect(gm.get_by_role("region", name="Party")).to_contain_text("Okafor")
