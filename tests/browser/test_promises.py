"""What must hold when the network, the server or another person gets in the way."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, button, enter_dice, meter, result, use_own_dice, wait_until_live

FIRST_VIEW_BYTES = 43_000


def lose_one_hp(scope):
    meter(scope, "HP").click()
    button(scope, "−1", exact=True).click()


def count(server, kind):
    return int(
        server.python(
            f"from campaigns.models import Entry; print(Entry.objects.filter(kind={kind!r}).count())"
        )
    )


def first_view(device, signed_in, **options):
    """The bytes that each request brought, with nothing cached. Portraits are not counted."""
    page = device("about:blank", storage_state=signed_in.context.storage_state(), **options)
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(signed_in.url)
    expect(page.locator("#live.good")).to_be_visible()
    sizes = {request.url: request.sizes() for request in finished if "/portrait/" not in request.url}
    return {url: size["responseBodySize"] + size["responseHeadersSize"] for url, size in sizes.items()}


def test_the_first_view_is_light(browser, device, demo):
    sizes = first_view(device, device(demo.browser_links["Okafor"]))
    assert 20_000 < sum(sizes.values()) <= FIRST_VIEW_BYTES, sizes
    assert not any("/part/" in url for url in sizes)


def test_a_half_typed_note_stays_while_everything_else_moves(device, demo):
    okafor, gm = (
        device(demo.browser_links["Okafor"], LAPTOP),
        device(demo.browser_links["Administrator"], LAPTOP),
    )
    okafor.route("**/note", lambda route: None)  # the text stays unsaved
    note = okafor.get_by_label("Notes", exact=True)
    note.fill("half typed")
    note.press("ArrowLeft")
    okafor.set_viewport_size({"width": 1440, "height": 560})  # so that the skills scroll
    okafor.evaluate("""() => {
        document.querySelector("#vitals details").open = true;
        document.querySelector("#skills").scrollTop = 40;
    }""")
    lose_one_hp(gm.get_by_role("region", name="Okafor"))
    button(device(demo.browser_links["Reyes"]), "Roll Drive").click()
    expect(meter(okafor, "HP")).to_have_attribute("value", "11")
    expect(okafor.get_by_role("log")).to_contain_text("Reyes · Drive")
    expect(note).to_have_value("half typed")
    expect(note).to_be_focused()
    assert note.evaluate("note => note.selectionStart") == 9
    assert okafor.evaluate("document.querySelector('#skills').scrollTop") == 40
    expect(button(okafor, "−1", exact=True)).to_be_visible()


def test_two_people_in_one_note_see_a_conflict(device, demo):
    first, second = (device(demo.browser_links["Okafor"], LAPTOP) for _ in range(2))
    expect(second.get_by_label("Notes", exact=True)).to_be_visible()
    second.context.set_offline(True)
    second.get_by_label("Notes", exact=True).fill("from the tablet")
    with first.expect_response("**/note"):
        first.get_by_label("Notes", exact=True).fill("from the laptop")
    second.context.set_offline(False)
    for page in (first, second):
        expect(page.get_by_role("alert").filter(has_text="Conflict")).to_contain_text("from the laptop")
        expect(page.get_by_label("Notes", exact=True)).to_have_value("from the tablet")


def test_a_tap_without_a_network_is_kept_and_applied_once(device, demo):
    page = device(demo.browser_links["Okafor"])
    page.context.set_offline(True)
    lose_one_hp(page)
    button(page, "−1", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    expect(page.locator("#live")).to_have_text("Not live")
    page.context.set_offline(False)
    expect(meter(page, "HP")).to_have_attribute("value", "10")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_lost_reply_is_retried_as_the_same_roll_even_after_a_reload(device, demo):
    page, before = device(demo.browser_links["Okafor"]), count(demo, "roll")

    def lose_the_reply(route):
        route.fetch(
            url=route.request.url.replace(demo.browser_url, demo.url), headers=route.request.all_headers()
        )
        route.abort()

    page.route("**/roll", lose_the_reply)
    button(page, "Roll Search").click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    page.reload()
    page.unroute_all(behavior="wait")
    expect(result(page)).to_contain_text("Search 40%")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("localStorage.length") == 0
    assert count(demo, "roll") == before + 1


def test_an_error_page_is_never_swapped_in_and_a_lost_sign_in_shows_the_sign_in_page(device, demo):
    page = device(demo.browser_links["Okafor"])
    error_page = {"status": 500, "content_type": "text/html", "body": '<div id="skills">Proxy error</div>'}
    page.route("**/roll", lambda route: route.fulfill(**error_page), times=1)
    button(page, "Roll Search").click()
    expect(page.get_by_role("alert")).to_contain_text("answered with an error")
    expect(page.get_by_text("Proxy error")).to_have_count(0)
    page.context.clear_cookies()
    button(page, "Roll Search").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_silent_stream_is_noticed_and_the_page_catches_up(device, demo):
    page, gm = device(demo.browser_links["Okafor"]), device(demo.browser_links["Administrator"], LAPTOP)
    page.clock.install()
    page.reload()
    wait_until_live(page)
    page.route("**/stream?*", lambda route: None)
    page.clock.run_for(12_000)
    expect(page.locator("#live")).to_have_text("Not live")
    lose_one_hp(gm.get_by_role("region", name="Okafor"))
    page.unroute_all()
    expect(meter(page, "HP")).to_have_attribute("value", "11")
    wait_until_live(page)


def test_an_enter_after_real_dice_reveals_nothing(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    use_own_dice(gm)
    button(gm, "Add NPC").click()
    gm.get_by_label("A name and a few lines").fill("Lurker")
    button(gm, "Add to the scene").click()
    button(gm, "Play Lurker").click()
    gm.get_by_label("More ways to attack").click()
    button(gm, "No target").click()
    enter_dice(gm, "20")
    journal = gm.get_by_role("log", name="Journal")
    gm.locator("#keypad").wait_for()
    gm.keyboard.press("4")
    gm.get_by_text("Who takes the hit?").wait_for()
    for _ in range(2):
        gm.keyboard.press("Enter")
    button(gm.get_by_role("dialog", name="Lurker"), "Close").click()  # the focus went back to its opener
    button(gm, "Apply to Okafor").click()
    button(gm, "No defence").click()
    expect(journal).to_contain_text("HP 12 → 9")
    expect(journal).not_to_contain_text("revealed")


def test_a_tab_that_was_never_opened_can_be_read_without_the_network(demo, device):
    page = device(demo.browser_links["Okafor"])
    button(page, "Roll Search").click()
    expect(page.locator("[data-later]")).to_have_count(0)
    page.context.set_offline(True)
    button(page, "Case", exact=True).click()
    expect(page.get_by_role("textbox", name="Notes")).to_be_visible()
