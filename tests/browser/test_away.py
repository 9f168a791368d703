from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import LAPTOP, button, follow, open_menu, result, wait_until_live
from tests.harness import wait_until
from tests.server.proxy import behind_caddy

KEPT = """async () => {
    const copies = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const replies = (await Promise.all(copies.map((each) => each.matchAll()))).flat();
    return Promise.all(replies.map((reply) => reply.text()));
}"""


@pytest.fixture
def tunnel(tmp_path):
    with behind_caddy(tmp_path, "FIELDSHEET_REMOTE_URL", demo=True) as (server, url, _):
        server.remote_url = url
        server.remote_links = {name: url + urlsplit(link).path for name, link in server.links.items()}
        yield server


def open_saved(page, link, file):
    with page.expect_download() as download:
        link.click()
    download.value.save_as(file)
    saved, requests = page.context.new_page(), []
    saved.on("request", lambda request: requests.append(request.url))
    saved.goto(file.as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
    check_accessible(saved)
    return saved


def test_a_sheet_is_taken_home_from_the_menu_and_when_the_session_ends(demo, device, tmp_path):
    wren = device(demo.browser_links["Wren"])
    open_menu(wren)
    saved = open_saved(wren, wren.get_by_role("link", name="Take my sheet home"), tmp_path / "wren.html")
    expect(saved.get_by_role("heading", name="Wren", exact=True)).to_be_visible()
    assert saved.get_by_role("img", name="Chart of the narrows").evaluate("picture => picture.naturalWidth")

    gm, okafor = device(demo.browser_links["Administrator"], LAPTOP), device(demo.browser_links["Okafor"])
    button(gm, "End session").click()
    button(gm, "Confirm").click()
    offer = okafor.get_by_role("link", name="Take my sheet home")
    saved = open_saved(okafor, offer, tmp_path / "okafor.html")
    expect(saved.get_by_role("listitem").filter(has_text="Forensics").first).to_be_visible()
    expect(saved.get_by_role("img", name="blacked out").first).to_be_visible()
    expect(saved.get_by_role("heading", name="Recap")).to_be_visible()


def test_on_https_the_sheet_reopens_with_no_server_until_its_player_signs_out(tunnel, device):
    okafor = device(tunnel.remote_links["Okafor"])
    wait_until(lambda: okafor.evaluate(KEPT))
    button(okafor, "Case", exact=True).click()
    okafor.get_by_role("textbox", name="Notes", exact=True).fill("Ask about the ledger")
    okafor.keyboard.press("Tab")
    wait_until(lambda: "Ask about the ledger" in okafor.evaluate(KEPT)[0])
    [copy] = okafor.evaluate(KEPT)
    assert "<script" not in copy

    tunnel.stop()
    okafor.goto(tunnel.remote_url)
    expect(okafor.get_by_text("A read-only copy from")).to_be_visible()
    expect(okafor.get_by_text("Ask about the ledger")).to_be_visible()
    expect(okafor.get_by_role("button")).to_have_count(0)

    tunnel.start()
    follow(okafor, "Try again")
    wait_until_live(okafor)
    okafor.goto(f"{tunnel.remote_url}/account/")
    okafor.locator("form[action='/sign-out/'] button").click()
    okafor.wait_for_url("**/sign-in/**")
    wait_until(lambda: okafor.evaluate(KEPT) == [])


def test_a_remote_player_and_the_room_play_together_and_a_lost_seat_clears_the_copy(tunnel, device):
    gm = device(tunnel.browser_links["Administrator"], LAPTOP)
    gm.locator("[hx-get$='part/invite']").first.dispatch_event("click")
    invite = gm.get_by_role("dialog")
    expect(invite.locator("figure a").first).to_contain_text(f"{tunnel.browser_url}/join/")
    expect(invite.get_by_text("not in the room")).to_contain_text(f"{tunnel.remote_url}/join/")
    gm.keyboard.press("Escape")

    remote, near = device(tunnel.remote_links["Okafor"]), device(tunnel.browser_links["Reyes"])
    assert {cookie["secure"] for cookie in remote.context.cookies()} == {True}
    assert {cookie["secure"] for cookie in near.context.cookies()} == {False}
    for player in remote, near:
        button(player, "Roll Swim").click()
        expect(result(player)).to_contain_text("Swim")
    expect(gm.get_by_role("log").get_by_text("Swim")).to_have_count(2)
    plain = httpx.get(f"{tunnel.url}/join/", headers={"Host": urlsplit(tunnel.remote_url).netloc})
    assert plain.headers["Location"] == f"{tunnel.remote_url}/join/"

    wait_until(lambda: remote.evaluate(KEPT))
    sheet = remote.url
    remote.goto("about:blank")
    tunnel.python(
        "from campaigns.models import Seat\n"
        "Seat.objects.filter(characters__name='Okafor').update(removed=True)"
    )
    remote.goto(sheet)
    expect(remote.get_by_role("heading", name="Nothing here")).to_be_visible()
    assert remote.evaluate(KEPT) == []
