"""The main journeys in Firefox and in WebKit, the engine of every browser on an iPhone."""

import pytest
from selenium.webdriver import Keys

from tests.browser.other_browsers import Window, firefox, webkit
from tests.browser.test_upgrade import PRETEND_TO_BE_OLD

JOIN_CODE = (
    "from campaigns.models import Invitation as I; print(I.objects.get(campaign__game='percentile').code)"
)


@pytest.fixture(params=[firefox, webkit])
def other_browser(request):
    with request.param() as driver:
        yield driver


def roll_and_mark_with_own_dice(phone):
    phone.tap("Roll Search")
    phone.result_has("Search 40%")
    phone.has("field", "Forensics failed", checked=False)
    phone.tap("Own dice")
    phone.has("button", "Own dice", ariaPressed="true")
    phone.tap("Roll Forensics 40%")
    phone.enter_dice("93")
    phone.result_has("Failure")
    phone.has("field", "Forensics failed", checked=True)


def answer_a_call(gm, phone):
    gm.tap("Alertness")
    gm.tap("Ask for a roll")
    phone.tap("Roll as asked")
    phone.enter_dice("11")
    phone.result_has("Critical success")
    gm.shows("Critical success")


def tap_while_the_server_is_away(server, phone):
    phone.has("meter", "HP", value=12)
    server.kill()
    phone.tap("HP", "meter")
    phone.type("Amount of HP", "2")
    phone.tap("Lose")
    phone.shows("Not saved")
    server.start()
    phone.has("meter", "HP", value=10)


def keep_unsent_words(gm, phone):
    phone.tap("Gear")
    phone.tap("+ Add")
    phone.type("Another weapon", "Old sabre")
    phone.run(f"document.activeElement.blur(); ({PRETEND_TO_BE_OLD})()")
    phone.until(lambda: phone.run("return document.body && !document.body.dataset.old"), "a reload")
    phone.has("field", "Another weapon", value="Old sabre")
    phone.type("Another weapon", Keys.END + " and sheath")
    phone.run("document.body.dataset.old = 'yes'; location.reload()")
    phone.until(lambda: phone.run("return document.body && !document.body.dataset.old"), "a reload")
    phone.has("field", "Another weapon", value="Old sabre and sheath")
    phone.is_live()

    gm.tap("Home")
    gm.tap("Open home scenes")
    phone.tap("Time alone")
    phone.type("What happens", "Long walks")
    gm.tap("Menu")
    gm.tap("Seats and characters")
    gm.tap("Retire Reyes")
    phone.has("field", "What you typed", value="Long walks")
    phone.tap("Discard")


def beat_a_challenge(phone):
    phone.tap("Own dice")
    phone.has("button", "Own dice", ariaPressed="true")
    phone.tap("Needs 2")
    phone.tap("Roll Rigging")
    phone.enter_dice("1346")
    phone.result_has("Beaten")
    phone.tap("Apply")
    phone.has("meter", "Focus", value=4)


def join_and_type_a_rating_over_a_nought(server, phone):
    phone.open(f"/join/{server.python(JOIN_CODE)}/")
    phone.type("Your name", "Kim")
    phone.tap("Join")
    phone.tap("Type in a sheet")
    phone.has("field", "Surgery", value="0")
    phone.is_live()
    phone.type("Surgery", "5" + Keys.TAB)
    phone.tap("Done", "link")
    phone.has("button", "Roll Surgery 5%")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # within Selenium itself
def test_the_main_journeys(other_browser, demo):
    """One test, since starting a browser takes longer than any journey."""
    # Each name for this computer has cookies of its own.
    phone = Window(other_browser, demo.url, (500, 900))
    laptop = Window(other_browser, f"http://localhost:{demo.port}", (1366, 900))
    phone.sign_in(demo.links["Okafor"])
    laptop.sign_in(demo.links["Administrator"])
    roll_and_mark_with_own_dice(phone)
    answer_a_call(laptop, phone)
    phone.sign_in(demo.links["Reyes"])
    keep_unsent_words(laptop, phone)
    phone.sign_in(demo.links["Okafor"])
    laptop.sign_in(demo.links["Wren"])
    beat_a_challenge(laptop)
    tap_while_the_server_is_away(demo, phone)
    join_and_type_a_rating_over_a_nought(demo, laptop)
