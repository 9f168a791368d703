import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.people import (
    LAPTOP,
    SMALL_PHONE,
    button,
    enter_dice,
    meter,
    open_menu,
    result,
    use_own_dice,
    wait_until_live,
)


def has(page, **amounts):
    for name, amount in amounts.items():
        expect(meter(page, name)).to_have_attribute("value", str(amount))


def test_the_games_own_two_examples_with_real_dice(demo, device):
    wren = device(demo.browser_links["Wren"], SMALL_PHONE)
    for name in ("Needs 2", "Roll Rigging", "Own dice"):
        expect(button(wren, name)).to_be_in_viewport(ratio=1)
    use_own_dice(wren)
    button(wren, "Needs 2").click()
    button(wren, "Roll Rigging").click()
    enter_dice(wren, "1346")
    expect(result(wren)).to_contain_text("Beaten")
    expect(wren.get_by_role("checkbox", name="Critical")).to_be_checked()
    expect(wren.get_by_role("checkbox", name="Fumble")).not_to_be_checked()
    check_accessible(wren)
    button(wren, "Apply").click()
    has(wren, Focus=4, Endurance=4)
    button(wren, "Roll Rigging").click()
    button(wren, "Needs 2").click()
    enter_dice(wren, "1223")
    expect(result(wren)).to_contain_text("Failed")
    has(wren, Focus=4, Endurance=2)


def test_an_upgrade_waits_through_a_restart_and_one_undo_gives_the_gear_back(demo, device):
    wren = device(demo.browser_links["Wren"])
    button(wren, "Roll Rigging").click()
    use_own_dice(wren)
    button(wren, "Needs 2").click()
    enter_dice(wren, "2245")
    expect(result(wren)).to_contain_text("Upgrade offered")
    demo.kill()
    demo.start()
    wren.reload()
    wait_until_live(wren)
    button(wren, "Spend 1 Gear").click()
    wren.get_by_role("checkbox", name="Fumble").check()
    button(wren, "Apply").click()
    has(wren, Gear=1, Endurance=3)
    button(wren, "Undo").click()
    has(wren, Gear=2, Endurance=4)
    expect(button(wren, "Apply")).to_be_hidden()


def test_options_change_the_odds_and_the_dice_for_one_roll(demo, device):
    wren = device(demo.browser_links["Wren"])
    use_own_dice(wren)
    wren.get_by_role("checkbox", name="Competence Dice").uncheck()
    wren.get_by_label("More ways to roll").click()
    wren.get_by_label("Dice granted for help").fill("1")
    wren.keyboard.press("Enter")
    wren.keyboard.press("Escape")
    button(wren, "Needs 2 · 11%").click()
    button(wren, "Roll Rigging").click()
    enter_dice(wren, "55")
    expect(result(wren)).to_contain_text("without Competence Dice · help +1")
    expect(button(wren, "Needs 2")).to_contain_text("62%")


@pytest.mark.parametrize("finisher", ["Wren", "Conductor"])
def test_a_proposal_from_start_to_end(demo, device, finisher):
    pages = {
        "Wren": device(demo.browser_links["Wren"]),
        "Conductor": device(demo.browser_links["Conductor"], LAPTOP),
    }
    wren, conductor = pages.values()
    use_own_dice(wren)
    button(wren, "Propose Rigging").click()
    button(conductor, "Help, or a higher number").click()
    task = conductor.locator("form.task")
    task.get_by_label("Help dice").fill("2")
    expect(task.get_by_role("row", name="Wren")).to_contain_text("89%")
    button(task, "Needs 2").click()
    button(task, "Ask for a roll").click()
    wren.get_by_role("checkbox", name="Add my Competence Dice").uncheck()
    button(wren, "Roll as asked").click()
    enter_dice(wren, "156")
    button(pages[finisher], "Apply").click()
    has(wren, Focus=4, Endurance=4)
    button(conductor, "End session").click()
    button(conductor, "Confirm").click()
    has(wren, Focus=5, Endurance=6, Gear=3)


def test_a_strange_skill_is_made_in_the_editor_and_played(demo, device):
    wren, conductor = device(demo.browser_links["Wren"]), device(demo.browser_links["Conductor"], LAPTOP)
    conductor.get_by_role("link", name="Universe").click()
    button(conductor, "Add a skill").click()
    conductor.get_by_label("Name").fill("Hexing")
    conductor.get_by_label("It has a table of its own").check()
    six, three = (conductor.get_by_role("group", name=f"Face {number}") for number in (6, 3))
    six.get_by_label("Success").select_option(label="2")
    three.get_by_label("Upgrade to").select_option(label="½")
    expect(three).to_contain_text("must give more Success")
    three.get_by_label("Upgrade to").select_option(label="1")
    three.get_by_label("Paid in").select_option("Focus")
    fumble = conductor.get_by_role("group", name="Each whole Fumble")
    for resource, change in (("Focus", ""), ("Endurance", "-2"), ("Gear", "-1")):
        fumble.get_by_label(resource).fill(change)
    expect(conductor.locator("#verdict")).to_contain_text("with Focus")
    check_accessible(conductor)
    for _ in range(3):
        conductor.keyboard.press("Escape")  # and the question is dismissed
    button(conductor, "Save").click()

    use_own_dice(wren)
    for die, outcome in (("6", "2 Successes, needs 1"), ("1", "Failed"), ("3", "Upgrade offered")):
        button(wren, "Roll Hexing").click()
        button(wren, "Needs 1").click()
        enter_dice(wren, die)
        expect(result(wren)).to_contain_text(outcome)
    button(wren, "Spend 1 Focus").click()
    has(wren, Focus=2, Endurance=2, Gear=1)


def test_a_universe_goes_out_and_in_and_a_character_is_made_in_it(demo, device, tmp_path):
    conductor = device(demo.browser_links["Conductor"], LAPTOP)
    conductor.get_by_role("link", name="Universe").click()
    with conductor.expect_download() as download:
        conductor.get_by_role("link", name="Export").click()
    file = tmp_path / "salt.json"
    file.write_text(download.value.path().read_text().replace("Rigging", "Tinkering"))
    conductor.get_by_role("link", name="Import").click()
    conductor.get_by_label("Universe file").set_input_files(file)
    check_accessible(conductor)
    button(conductor, "Read the file").click()
    expect(conductor.get_by_text("Wren loses the competence in Rigging")).to_be_visible()
    wait_until_live(conductor)
    check_accessible(conductor)
    conductor.get_by_label("Rigging becomes").select_option("Tinkering")
    expect(conductor.get_by_text("Wren loses the competence in Rigging")).to_be_hidden()
    button(conductor, "Replace the Universe").click()
    expect(result(conductor)).to_contain_text("Universe imported")

    wren = device(demo.browser_links["Wren"])
    expect(wren.locator("summary").filter(has_text="Tinkering")).to_contain_text("Competent")
    wren.goto(re.sub(r"s/\w+/(#.*)?$", "lobby/", wren.url))
    wren.get_by_role("link", name="Make a character").click()
    wait_until_live(wren)
    for skill in ("Tinkering", "Lore", "Charm", "Barter"):
        wren.get_by_role("checkbox", name=re.compile(f"^{skill}")).check()
    expect(wren.get_by_text("4 of 4 chosen")).to_be_visible()
    button(wren, "Make the character").click()
    has(wren, Focus=5, Endurance=6, Gear=3)


def test_a_skills_own_roll_answers_its_call_with_the_toolbars_choice(demo, device):
    wren, conductor = device(demo.browser_links["Wren"]), device(demo.browser_links["Conductor"], LAPTOP)
    button(conductor, "Rigging", exact=True).click()
    button(conductor, "Ask for a roll").click()
    toolbar = wren.get_by_role("checkbox", name="Competence Dice", exact=True)
    button(wren, "Roll as asked").wait_for()
    toolbar.uncheck()
    expect(wren.get_by_role("checkbox", name="Add my Competence Dice")).not_to_be_checked()
    button(wren, "Roll Rigging").click()
    expect(result(wren)).to_contain_text("without Competence Dice")
    expect(button(wren, "Roll as asked")).to_be_hidden()
    expect(wren.locator(".options [type=checkbox][name=competence]")).to_be_checked()


def test_apply_never_appears_where_the_upgrade_was(demo, device):
    wren = device(demo.browser_links["Wren"], LAPTOP)
    use_own_dice(wren)
    wren.keyboard.type("rig")
    wren.keyboard.press("Enter")
    wren.keyboard.press("2")
    wren.locator("#keypad").wait_for()
    wren.keyboard.type("2245")
    expect(wren.locator("#choice form")).to_be_focused()
    spend = button(wren, "Spend 1 Gear").bounding_box()
    button(wren, "Spend 1 Gear").click()
    assert button(wren, "Apply").bounding_box()["x"] >= spend["x"] + spend["width"]


def test_ticks_in_a_waiting_choice_outlast_a_reload(demo, device):
    wren = device(demo.browser_links["Wren"])
    use_own_dice(wren)
    button(wren, "Needs 2").click()
    button(wren, "Roll Rigging").click()
    enter_dice(wren, "1346")
    wren.get_by_role("checkbox", name="Critical").uncheck()
    wren.get_by_role("checkbox", name="Fumble").check()
    wren.reload()
    wait_until_live(wren)
    expect(wren.get_by_role("checkbox", name="Critical")).not_to_be_checked()
    button(wren, "Apply").click()
    has(wren, Focus=3, Endurance=3)


def test_a_skill_with_many_dice_reads_its_odds_when_it_is_opened(demo, device):
    wren = device(demo.browser_links["Wren"])
    wren.get_by_label("More ways to roll").click()
    wren.get_by_label("Dice granted for help").fill("12")
    wren.keyboard.press("Escape")
    charm = wren.get_by_role("listitem").filter(has=wren.get_by_text("Charm", exact=True))
    expect(charm).to_contain_text("13 dice")
    expect(charm).not_to_contain_text("%")
    charm.locator("summary").click()
    expect(button(charm, "Needs 3")).to_contain_text("%")


def test_an_update_between_roll_and_needs_does_not_drop_the_roll(demo, device):
    wren, conductor = device(demo.browser_links["Wren"]), device(demo.browser_links["Conductor"], LAPTOP)
    button(wren, "Roll Barter").click()
    conductor.get_by_role("link", name="Universe").click()
    button(conductor, "Add a skill").click()
    conductor.get_by_label("Name").fill("Zither")
    button(conductor, "Save").click()
    expect(button(wren, "Roll Zither")).to_be_attached()
    button(wren.locator("[data-name=Barter]"), "Needs 1").click()
    expect(result(wren)).to_contain_text("Barter")


def test_the_conductors_real_dice_need_no_ok_without_the_server(demo, device):
    gm = device(demo.browser_links["Conductor"], LAPTOP)
    use_own_dice(gm)
    button(gm.locator(".matrix"), "Rigging").click()
    gm.get_by_label("Help dice").fill("1")
    expect(gm.locator("table.odds")).to_contain_text("Wren 5 dice")
    gm.context.set_offline(True)
    button(gm, "Roll in secret").click()
    enter_dice(gm, "2513466")  # Ibsen’s two, then Wren’s five
    gm.context.set_offline(False)
    expect(result(gm)).to_contain_text("Rigging")


def test_nor_do_those_that_answer_a_call_for_a_player(demo, device):
    gm = device(demo.browser_links["Conductor"], LAPTOP)
    use_own_dice(gm)
    button(gm.locator(".matrix"), "Rigging").click()
    gm.get_by_label("Help dice").fill("1")
    button(gm, "Ask for a roll").click()
    button(gm, "Roll for Wren").wait_for()
    gm.context.set_offline(True)
    button(gm, "Roll for Wren").click()
    enter_dice(gm, "55533")
    gm.context.set_offline(False)
    expect(result(gm)).to_contain_text("4 Successes")


def test_a_laptops_display_holds_a_challenge_with_all_its_effects(demo, device):
    wren, gm = device(demo.browser_links["Wren"]), device(demo.browser_links["Conductor"], LAPTOP)
    open_menu(gm)
    button(gm, "Table display").click()
    button(gm, "Make a link").click()
    address = gm.locator(".address a").first.get_attribute("href")
    display = device(address, {"viewport": {"width": 1366, "height": 768}})
    use_own_dice(wren)
    for dice, outcome in ("3333", "Beaten"), ("1226", "Failed"):
        button(wren, "Needs 2").click()
        button(wren, "Roll Rigging").click()
        enter_dice(wren, dice)
        latest = display.locator(".result").first
        expect(latest).to_contain_text(outcome)
        assert latest.locator("p").bounding_box()["height"] <= latest.bounding_box()["height"]
