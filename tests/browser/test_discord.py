import re

import pytest
from playwright.sync_api import expect

from tests.away.stand_in import ADDRESS, TOKEN, standing_in
from tests.browser.people import LAPTOP, button, open_menu, result, wait_until_live
from tests.harness import POSTGRES_URL, Server, wait_until


@pytest.fixture
def site():
    with standing_in() as discord:
        env = {"_FIELDSHEET_DISCORD_PORT": str(discord.server_port)}
        with Server(demo=True, workers=2 if POSTGRES_URL else 1, env=env) as server:
            yield server, discord


@pytest.mark.database
def test_rolls_reach_discord_in_order_through_an_outage_and_a_restart(site, device):
    server, discord = site
    gm, okafor = device(server.browser_links["Administrator"], LAPTOP), device(server.browser_links["Okafor"])

    def roll(skill):
        button(okafor, f"Roll {skill}").click()
        expect(result(okafor)).to_contain_text(skill)

    open_menu(gm)
    button(gm, "Discord").click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Webhook address").fill("the dice channel")
    button(dialog, "Connect").click()
    expect(dialog.get_by_role("alert")).to_contain_text("not a Discord webhook")
    dialog.get_by_label("Webhook address").fill(ADDRESS)
    button(dialog, "Connect").click()
    expect(dialog).to_contain_text("The test arrived")
    button(dialog, "Close").click()
    roll("Alertness")
    wait_until(lambda: "Alertness" in discord.text)

    discord.usual = 503
    roll("Athletics")
    roll("Dodge")
    expect(gm.get_by_text("Discord cannot be reached")).to_be_visible()
    server.stop()
    assert TOKEN not in server.output
    discord.usual = 200
    server.start()
    wait_until(lambda: "Dodge" in discord.text)
    assert re.findall("Alertness|Athletics|Dodge", discord.text) == ["Alertness", "Athletics", "Dodge"]
    wait_until_live(gm)
    expect(gm.get_by_text("Discord cannot be reached")).to_have_count(0)
