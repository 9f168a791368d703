"""What must be in view, on small screens and with a large party."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, SMALL_PHONE, button, follow, open_menu, result
from tests.browser.tour import tab

SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 650}}
# Whether a tap on the middle, or near the top or bottom edge, would reach the element.
_REACHED = """(each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [2, height / 2, height - 2].every((down) =>
    each.contains(document.elementFromPoint(x + width / 2, y + down)));
}"""
# The boxes that scroll sideways, and the controls that reach past the screen or overflow themselves.
TOO_WIDE = """[...document.querySelectorAll("html, main, .pane, #skills, .dock, .tabs, button, summary")]
  .filter((each) => each.checkVisibility() && !each.closest("#who-has"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1 ||
    each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.outerHTML.slice(0, 120))"""


def in_view(controls):
    return controls.evaluate_all(f"(found) => found.filter({_REACHED}).length")


def test_a_phone_shows_two_dozen_skills_beside_a_result(demo, device):
    page = device(demo.browser_links["Okafor"])
    button(page, "Roll Forensics").click()
    expect(result(page)).to_contain_text("Forensics")
    assert in_view(page.locator("#skills button")) >= 24


def test_untrained_skills_are_folded_away_and_typed_ones_found_by_either_name(demo, device):
    page = device(demo.browser_links["Okafor"])
    expect(button(page, "Roll Artillery")).to_be_hidden()
    page.get_by_text("untrained").first.click()
    expect(button(page, "Roll Artillery")).to_be_visible()
    page.locator(".magnifier").click()
    for words, found in [("russ", ["Russian"]), ("foreign", ["French", "Russian"])]:
        page.keyboard.type(words)
        expect(page.locator("#skills button:visible")).to_contain_text(found)
        expect(page.locator("#skills button:visible")).to_have_count(len(found))
        page.get_by_label("Find a skill").clear()


def test_seven_cards_fit_one_row_above_the_whole_task_form(demo, device):
    gm = device(demo.browser_links["Administrator"], SMALL_LAPTOP)
    panel = gm.url
    for _ in range(3):
        open_menu(gm)
        follow(gm, "Prepare a character")
        button(gm, "Make one for me").click()
        result(gm).wait_for()
        gm.goto(panel)
    cards = gm.locator(".member")
    expect(cards).to_have_count(7)
    assert len(set(cards.evaluate_all("(cards) => cards.map((card) => card.offsetTop)"))) == 1
    button(gm, "Forensics", exact=True).click()
    button(gm, "Ask for a roll").wait_for()
    controls = gm.locator("form.task :is(button, .chip):visible")
    assert in_view(controls) == controls.count()


def test_cards_with_long_names_and_many_troubles_leave_room_to_work(demo, device):
    gm = device(demo.browser_links["Administrator"], SMALL_LAPTOP)
    troubles = {"hp": 2, "wp": 1, "insane": True, "disorders": [{"name": "Depersonalization disorder"}]}
    names = [f"Maximiliana Featherstonehaugh-{last}" for last in ("Smythe", "Jones", "Okoro")]
    file = {"format": 1, "characters": [{"name": name, **troubles} for name in names]}
    open_menu(gm)
    follow(gm, "Import characters")
    gm.get_by_label("Or paste the text").fill(json.dumps(file))
    button(gm, "Preview").click()
    button(gm, "Import 3").click()
    expect(button(gm, "Wake")).to_be_visible()
    assert gm.locator(".party").bounding_box()["height"] < 650 / 3


def test_the_gm_asks_one_player_in_three_taps(demo, device):
    gm = device(demo.browser_links["Administrator"], SMALL_PHONE)
    button(gm, "Who has").click()
    gm.get_by_role("row", name="Alertness").get_by_role("cell", name="49").click()
    button(gm, "Ask for a roll").click()
    expect(gm.get_by_role("region", name="Call").locator("bdi")).to_have_text(["Okafor"])


def test_the_gm_finds_a_line_and_undoes_it_there(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    gm.get_by_text("Find", exact=True).click()
    gm.get_by_label("Search the journal").fill("failure")
    gm.get_by_label("Only lines about").select_option(label="Okafor")
    found = gm.get_by_role("log", name="Found in the journal")
    expect(found).not_to_contain_text("Lindqvist")
    expect(found).to_contain_text("Medicine")
    button(found, "Undo").click()
    expect(found.locator(".undone")).to_contain_text("Medicine")


@pytest.mark.parametrize(("width", "text_size"), [(320, "100%"), (390, "200%")])
def test_nothing_is_too_wide_for_a_narrow_phone_or_large_text(demo, device, width, text_size):
    too_wide = []
    for person in ("Okafor", "Administrator", "Wren"):
        page = device(demo.browser_links[person], PHONE | {"viewport": {"width": width, "height": 844}})
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text_size)
        for name in page.locator("[data-tab]").evaluate_all("(tabs) => tabs.map((tab) => tab.dataset.tab)"):
            tab(page, name)
            too_wide += [f"{person}, {name}: {html}" for html in page.evaluate(TOO_WIDE)]
    assert too_wide == []


ATTACKED_AND_ASKED_TWICE = """
from campaigns.journal.writing import write_as
from games.percentile.combat import armed, attacks
from games.percentile.skills import tasks
from games.percentile.skills.terms import Task
from sheets.models import Character
okafor, foe = (Character.objects.get(name=name) for name in ("Okafor", "Cultist 1"))
gm, weapon = okafor.campaign.seats.get(role="gm"), armed.hand_to_hand(foe)[0].weapon
write_as(gm, lambda draft: attacks.attack(draft, foe, weapon, okafor, attacks.Options()))
for name in "Search", "Alertness":
    write_as(gm, lambda draft: tasks.call_for(draft, [okafor], Task(key=name.lower(), name=name)))
"""


def test_an_attack_and_two_calls_are_all_in_reach_on_a_small_phone(demo, device):
    gm = device(demo.browser_links["Administrator"], LAPTOP)
    button(gm, "Scene", exact=True).click()
    button(gm, "Start Loading dock").click()
    expect(button(gm, "Next turn")).to_be_visible()
    demo.python(ATTACKED_AND_ASKED_TWICE)
    okafor = device(demo.browser_links["Okafor"], SMALL_PHONE)
    expect(okafor.locator(".prompt")).to_have_count(3)
    assert all(each.evaluate(_REACHED) for each in okafor.locator(".prompt button:visible").all())
