"""One table in several languages."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.test_look import TOO_WIDE
from tests.browser.test_promises import FIRST_VIEW_BYTES, first_view
from tests.browser.tour import tab


def sit_down(device, link, locale, kind=PHONE):
    """Signs in in English, where the buttons' names are known."""
    signed_in = device(link)
    page = device("about:blank", kind, locale=locale, storage_state=signed_in.context.storage_state())
    page.goto(signed_in.url)
    signed_in.close()
    expect(page.locator("#live.good")).to_be_visible()
    return page


def test_everyone_reads_the_same_roll_in_their_own_language(demo, device):
    german = sit_down(device, demo.browser_links["Okafor"], "de-AT")
    french = sit_down(device, demo.browser_links["Reyes"], "fr-CA")
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    tab(french, "table")

    german.locator(".magnifier").click()
    german.keyboard.type("wachsam")
    expect(german.locator("#skills button:visible")).to_have_count(1)
    german.locator("#skills button:visible").click()
    expect(german.locator("#result")).to_contain_text("Wachsamkeit")
    expect(french.locator("#feed > *").first).to_contain_text("Vigilance")
    expect(gm.locator("#feed > *").first).to_contain_text("Alertness")

    french.locator(".menu summary").click()
    french.locator("a[href='/language/']").click()
    french.get_by_role("button", name="Español").click()
    expect(french.locator("html")).to_have_attribute("lang", "es")
    expect(french.locator("#live.good")).to_be_visible()
    tab(french, "table")
    expect(french.locator("#feed > *").first).to_contain_text("Alerta")
    german.locator("#skills button[value=athletics]").click()
    expect(french.locator("#feed > *").first).to_contain_text("Atletismo")


def test_the_first_view_is_light_in_every_language(demo, device):
    signed_in = device(demo.browser_links["Okafor"])
    for locale in ("de", "es", "fr"):
        sizes = first_view(device, signed_in, locale=locale)
        assert 20_000 < sum(sizes.values()) <= FIRST_VIEW_BYTES, (locale, sizes)


def dialogs(page, within):
    """One of each kind that a button in `within` opens."""
    openers = page.locator(f"{within} button[hx-get*='part/']:enabled")
    addresses = openers.evaluate_all("found => found.map((each) => each.getAttribute('hx-get'))")
    for kind, address in {address.split("?")[0]: address for address in addresses}.items():
        opener = page.locator(f'{within} button[hx-get="{address}"]').first
        if not opener.count():  # the last one put something else in its place
            continue
        with page.expect_response(lambda response, kind=kind: kind in response.url):
            opener.dispatch_event("click")
        expect(page.locator(".htmx-request")).to_have_count(0)
        page.wait_for_timeout(150)  # a feature's styles come with its first use
        yield kind.rpartition("/")[2], page
        page.evaluate("document.querySelectorAll('dialog[open]').forEach((each) => each.close())")


def screens(page):
    """Each tab, dialog and page of the menu, found without reading any label."""
    for name in page.locator("[data-tab]").evaluate_all("found => found.map((each) => each.dataset.tab)"):
        tab(page, name)
        yield name, page
        yield from dialogs(page, f"[data-pane={name}]")
    yield from dialogs(page, "header")
    links = page.locator(".menu a:not([href*=take-home])").evaluate_all("found => found.map((a) => a.href)")
    for link in links:
        page.goto(link)
        yield link, page


@pytest.mark.parametrize("person", ["Okafor", "Administrator", "Wren", "Conductor"])
def test_the_screens_hold_in_german_on_a_small_phone(demo, device, person):
    page = sit_down(device, demo.browser_links[person], "de", SMALL_PHONE)
    assert [(name, found) for name, page in screens(page) if (found := page.evaluate(TOO_WIDE))] == []


def rows_of(page, selector):
    """How many rows the elements stand in."""
    boxes = [each.bounding_box() for each in page.locator(f"{selector} >> visible=true").all()]
    middles = sorted(box["y"] + box["height"] / 2 for box in boxes)
    return 1 + sum(below - above > 20 for above, below in pairwise(middles))


@pytest.mark.parametrize("locale", ["de", "es", "fr"])
def test_headers_and_rows_of_buttons_do_not_wrap(demo, device, locale):
    demo.python(
        "from campaigns.models import Campaign\n"
        "Campaign.objects.update(name='The long night by the salt sea')"
    )
    gm = sit_down(device, demo.browser_links["Administrator"], locale, SMALL_PHONE)
    assert rows_of(gm, ".commands button") == 1
    gm.set_viewport_size({"width": 1366, "height": 768})
    assert rows_of(gm, ".top :is(h1, .commands button, .menu summary)") == 1
    assert gm.locator("#heading small").evaluate("session => session.scrollWidth - session.clientWidth") == 0
    wren = sit_down(device, demo.browser_links["Wren"], locale, SMALL_PHONE)
    assert rows_of(wren, ".top :is(.identity, .vital, .menu summary)") == 1
    assert rows_of(wren, "#skills li:has([open]) :is(.ways button, .throw)") == 1


def test_long_names_in_a_pool_sheets_header_are_whole_and_stay_put_without_the_network(demo, device):
    demo.python(
        "from sheets.models import Character, Resource\n"
        "Resource.objects.filter(name='Gear').update(name='Ausrüstung')\n"
        "Character.objects.filter(name='Wren').update(name='Wren Castellane')"
    )
    wren = sit_down(device, demo.browser_links["Wren"], "de", SMALL_PHONE)
    names = wren.locator(".top :is(h1, .vital .eyebrow)")
    assert names.evaluate_all("found => found.map((each) => each.scrollWidth - each.clientWidth)") == [0] * 4
    assert rows_of(wren, ".top :is(.identity, .menu summary)") == 1
    header = wren.locator(".top").bounding_box()
    wren.context.set_offline(True)
    expect(wren.locator("#live.bad")).to_be_visible()
    assert wren.locator(".top").bounding_box() == header


def test_the_editor_does_not_split_a_german_label(demo, device):
    okafor = sit_down(device, demo.browser_links["Okafor"], "de", SMALL_PHONE)
    okafor.goto(okafor.locator(".menu a[href*='/edit']").evaluate("link => link.href"))
    heights = okafor.locator(".numbers label").evaluate_all("found => found.map((each) => each.offsetHeight)")
    assert len(set(heights)) == 1
