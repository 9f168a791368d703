import logging
import random
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import DiscordChannel, Operation
from screens.discord import sender, text, webhook
from tests.away.stand_in import ADDRESS, TOKEN, standing_in
from tests.case.preparing import prepare, upload
from tests.play.fighting import add_foe, answer, attack
from tests.pool import cast
from tests.table import operative


@pytest.fixture
def discord(table, settings):
    """Connected, and with its test message out of the way."""
    with standing_in() as stand_in:
        settings.DISCORD_STAND_IN_PORT = stand_in.server_port
        webhook.client.cache_clear()
        table.gm.post("connect-discord", address=ADDRESS)
        send()
        assert "Cold Storage" in stand_in.messages.pop()["content"]
        assert stand_in.paths.pop() == f"/api/v10/webhooks/1234/{TOKEN}?wait=true"
        yield stand_in
        webhook.client().close()
        webhook.client.cache_clear()


def send():
    while sender.send_what_is_due():
        pass


def wait_it_out():
    """Gives the seconds that the sender meant to wait."""
    wait = DiscordChannel.objects.get().due - timezone.now()
    DiscordChannel.objects.update(due=timezone.now())
    return wait.total_seconds()


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com.other.test/api/webhooks/1/a",
        "https://discord.com@other.test/api/webhooks/1/a",
        "https://discord.com:8443/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/../../users",
        "https://discord.com/channels/1/2",
    ],
)
def test_another_address_is_refused_and_never_stored(table, address):
    assert "not a Discord webhook" in table.gm.refused("connect-discord", address=address)
    assert not DiscordChannel.objects.exists()


def test_an_older_address_and_one_for_a_thread_are_understood():
    given = webhook.parse("https://ptb.discordapp.com/api/v9/webhooks/1/a-b?thread_id=7")
    assert given == {"webhook": "1/a-b", "thread": "7"}


def test_public_rolls_go_in_order_and_secrets_never(table, discord):
    table.gm.post("change-setting", "hide_sanity", value="on")
    table.okafor.roll("forensics", 11)
    table.gm.post("roll", table.okafor.character, key="search", dice=[22], secret="on")
    table.gm.post("roll", table.add(operative("Watchman", npc=True)), key="dodge", dice=[33])
    table.okafor.do("change-resource", resource="HP", step=-1)
    table.okafor.undo(table.okafor.roll("firearms", 50))
    table.reyes.roll("forensics", 90)
    send()
    assert re.findall(r"\*\*(\d+)\*\*", discord.text) == ["11", "90"]
    assert not re.findall("Search|Watchman|Dodge|HP", discord.text)
    assert "critical" in discord.text.lower()


def test_the_table_hears_of_a_death_and_not_of_the_wound(table, discord):
    for _ in range(table.reyes.has("HP")):
        table.reyes.do("change-resource", resource="HP", step=-1)
    send()
    assert discord.text.count("Reyes · Dead") == 1
    assert "HP" not in discord.text


def test_a_death_that_is_undone_is_taken_back_and_a_secret_one_stays_secret(table, discord):
    slip = table.gm.post("change-resource", table.reyes.character, resource="HP", step=-30)
    send()
    table.gm.undo(slip)
    table.gm.undo(table.gm.post("change-resource", add_foe(table, hidden=True), resource="HP", step=-30))
    table.gm.post("change-setting", "hide_sanity", value="on")
    table.gm.undo(table.gm.post("change-resource", table.okafor.character, resource="SAN", step=-99))
    send()
    assert discord.text.splitlines() == ["### Reyes · Dead", "**Reyes** · Dead · Undone"]


def test_a_defenders_fumble_is_posted_under_their_name(table, discord):
    foe = add_foe(table)
    table.gm.post("start-turns")
    attack(table.gm, foe, "Wrench", table.reyes.character, 90)
    answer(table.reyes, table.reyes.character, "dodge", 88)
    send()
    assert "**Reyes · Fumble**" in discord.text


def test_a_handout_for_everyone_goes_with_its_bars_and_picture(table, discord):
    words = "The lungs held ||seawater||.\n" + "And so on. " * 400
    table.gm.post("show-handout", prepare(table, text=words, files=upload()))
    table.gm.post("show-handout", prepare(table, "For Reyes"), who=table.reyes.character.id)
    table.gm.undo(table.gm.post("show-handout", prepare(table, "Too soon")))
    table.okafor.roll("forensics", 12)
    send()
    assert "The lungs held █" in discord.text
    assert discord.text.count("so") == 400
    assert not re.findall("seawater|For Reyes|Too soon", discord.text)
    assert discord.messages[-2]["file"] == "handout.webp"
    assert "Forensics" in discord.messages[-1]["content"]


def test_the_recap_goes_when_the_session_ends(table, discord):
    table.okafor.roll("forensics", 12)
    table.gm.post("improve", number=1)
    send()
    assert "Cold Storage, session 1" in discord.text
    assert "1 of 1 succeeded" in discord.text


def test_the_recap_does_not_go_again_when_its_operation_is_deleted(table, discord):
    table.gm.post("add-operation", name="Low Tide")
    operation = Operation.objects.get()
    table.gm.post("play-operation", operation=operation.id)
    table.gm.post("improve", number=1)
    table.gm.post("discard-operation", operation)
    send()
    assert discord.text.count("Cold Storage, session 1") == 1


def test_a_challenge_of_the_pool_game_goes_too(discord):
    pool = cast.pool_table()
    pool.gm.post("connect-discord", address=ADDRESS)
    cast.roll(pool.wren, [5, 5, 5, 5])
    send()
    assert "**Wren** · Rigging" in discord.text


def test_a_name_stays_text(table, discord):
    table.player(operative("<b>*Zoë*</b> @everyone [a](http://b.test)")).roll("search", 50)
    send()
    [message] = discord.messages
    assert message["allowed_mentions"] == {"parse": []}
    assert "\\<b\\>\\*Zoë\\*\\</b\\> @\u200beveryone \\[a\\](http\\://b.test)" in message["content"]


def test_splitting_loses_nothing_and_every_piece_fits():
    chance = random.Random(1)
    for weights in [9, 9, 9, 3, 1], [900, 900, 900, 1, 0]:
        whole = text.plain("".join(chance.choices("a*🎲 \n", weights, k=9000)))
        pieces = text.split(whole)
        assert all(text.fits(piece) and not piece.endswith("\\") for piece in pieces)
        assert "".join("".join(pieces).split()) == "".join(whole.split())


def test_it_waits_as_long_as_discord_asks(table, discord):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "90"}
    discord.answers = [(429, {}, {"retry_after": 40.5}), (200, spent, {})]
    table.okafor.roll("forensics", 12)
    send()
    assert 20 < wait_it_out() <= 40.5
    send()
    table.okafor.roll("forensics", 13)
    send()
    assert len(discord.paths) == 2
    assert 70 < wait_it_out() <= 90
    assert table.gm.part("discord-trouble") == ""


@pytest.mark.parametrize("status", [503, 307])
def test_in_an_outage_the_gm_is_told_and_nothing_is_lost_or_redirected(table, discord, status):
    discord.answers = [(status, {"Location": "/elsewhere"}, {})]
    for die in 12, 13:
        table.okafor.roll("forensics", die)
        send()
    assert len(discord.paths) == 1
    assert "cannot be reached" in table.gm.part("discord-trouble")
    wait_it_out()
    send()
    assert re.findall(r"\*\*(\d+)\*\*", discord.text) == ["12", "13"]
    assert table.gm.part("discord-trouble") == ""


def test_a_refused_message_is_skipped_and_the_gm_told_until_a_test_arrives(table, discord):
    discord.answers = [(400, {}, {})]
    for die in 12, 13:
        table.okafor.roll("forensics", die)
        send()
    assert re.findall(r"\*\*(\d+)\*\*", discord.text) == ["13"]
    assert "skipped" in table.gm.part("discord-trouble")
    table.gm.post("test-discord")
    send()
    assert table.gm.part("discord-trouble") == ""


def test_a_deleted_webhook_is_never_tried_again(table, discord):
    discord.usual = 404
    for die in 12, 13:
        table.okafor.roll("forensics", die)
        send()
        table.gm.post("test-discord")
    assert len(discord.paths) == 1
    assert "no longer knows" in table.gm.part("discord-trouble")


def test_a_channel_is_left_to_the_worker_that_holds_it_until_that_one_is_given_up_on(table, discord):
    table.okafor.roll("forensics", 12)
    DiscordChannel.objects.update(held_until=timezone.now() + sender.HOLD)
    send()
    assert discord.messages == []
    DiscordChannel.objects.update(held_until=timezone.now() - timedelta(seconds=1))
    send()
    assert len(discord.messages) == 1


def test_the_address_is_in_no_page_export_entry_or_log(table, discord, caplog):
    caplog.set_level(logging.DEBUG)
    discord.answers = [(500, {}, {})]
    table.okafor.roll("forensics", 12)
    send()
    pages = [table.gm.get(name) for name in ("panel", "export-campaign", "export-journal")]
    pages.append(table.gm.get("panel-part", "discord"))
    assert not any(TOKEN.encode() in page.getvalue() for page in pages)
    assert TOKEN not in str(list(table.campaign.entries.values())) + caplog.text
