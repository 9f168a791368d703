import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaigns import accounts, devices, throttle
from campaigns.accounts import Purpose
from campaigns.models import Invitation, Rejoin, User
from tests.table import operative, text_of


def join_path(table):
    return f"/join/{Invitation.objects.get(campaign=table.campaign).link_code}/"


def test_the_owners_link_works_once_and_a_get_does_not_use_it(db):
    link, browser = accounts.owner_link(), Client()
    assert browser.get(link).status_code == browser.get(link).status_code == 200
    assert "New campaign" in text_of(browser.post(link, {"name": "Gwen"}, follow=True))
    assert Client().post(link).status_code == 404
    Client().post(accounts.owner_link())
    assert [(user.name, user.is_superuser) for user in User.objects.all()] == [("Gwen", True)]


def test_demo_links_work_only_in_the_demo(table, settings):
    link = accounts.new_link(Purpose.DEMO, table.gm.user)
    assert Client().post(link).status_code == 404
    settings.DEMO = True
    assert Client().post(link).status_code == Client().post(link).status_code == 302


def test_only_invited_gms_start_campaigns(table):
    campaign = {"name": "Mine", "game": "percentile"}
    assert table.okafor.client.post("/", campaign).status_code == 404
    table.okafor.client.post(accounts.new_link(Purpose.GM), {"name": "Ada"})
    assert table.okafor.client.post("/", campaign).status_code == 302
    assert table.okafor.user.holdings.count() == 2


def test_a_player_joins_by_a_typed_code_and_claims_a_character(table):
    prepared, phone = table.add(operative("Tanaka")), Client()
    code = table.campaign.invitation.code.lower()
    address = phone.post("/join/", {"code": f" {code[:3]}-{code[3:]} "})["Location"]
    assert "already called" in text_of(phone.post(address, {"name": " reyes "}))
    assert "Play Tanaka" in text_of(phone.post(address, {"name": "Kim"}, follow=True))
    phone.post(table.gm.path("claim", prepared))
    assert "Roll Search" in phone.get(address, follow=True).content.decode()
    assert "just taken" in table.reyes.refused("claim", prepared)


@pytest.mark.parametrize("approve", ["on", ""])
def test_rejoining_adds_the_device_to_one_seat_only(table, approve):
    phone = Client()
    waiting = text_of(phone.post(join_path(table), {"seat": table.okafor.seat.id}, follow=True))
    rejoin, sheet = Rejoin.objects.get(), table.okafor.path("sheet", table.okafor.character)
    assert rejoin.digits in waiting
    assert f"Okafor · {rejoin.digits}" in table.gm.part("waiting")
    assert phone.get(sheet).status_code == 404
    table.gm.post("answer-rejoin", rejoin, approve=approve)
    assert phone.get(sheet).status_code == (200 if approve else 404)
    assert rejoin.user != table.okafor.user
    assert Client().post(join_path(table), {"seat": table.gm.seat.id}).status_code == 404


def test_expiry_stops_new_seats_only_and_revoking_stops_all(table):
    address = join_path(table)
    Invitation.objects.update(expires=timezone.now() - timedelta(days=1))
    assert Client().post(address, {"name": "Kim"}).status_code == 422
    assert Client().post(address, {"seat": table.okafor.seat.id}).status_code == 302
    table.gm.post("change-invitation")
    assert Client().post(address, {"name": "Kim"}).status_code == 302
    table.gm.post("change-invitation", revoke="on")
    assert Client().get(address).status_code == 404


def test_guesses_at_codes_and_passwords_are_throttled(table):
    guesser = Client()
    for _ in range(throttle.MOST_GUESSES):
        assert "No table has that code" in text_of(guesser.get("/join/AAAAAA/"))
        assert "do not match" in text_of(guesser.post("/sign-in/", {"username": "a", "password": "b"}))
    typed = f"/join/{table.campaign.invitation.code}/"
    assert "Too many tries" in text_of(guesser.get(typed))
    assert "Too many tries" in text_of(guesser.get(f"{typed[:-1]}{'A' * 14}/"))
    assert "Too many tries" in text_of(guesser.post("/sign-in/", {"username": "a", "password": "b"}))
    assert Client(REMOTE_ADDR="127.0.0.2").get(typed).status_code == 200


def test_wrong_codes_keep_neither_the_qr_code_nor_seated_players_out(table):
    code = table.campaign.invitation.code
    for _ in range(throttle.MOST_GUESSES):
        Client().get("/join/AAAAAA/")
    assert Client().post(join_path(table), {"name": "Kim"}).status_code == 302
    assert Client().post(join_path(table), {"seat": table.reyes.seat.id}).status_code == 302
    assert table.okafor.client.get(f"/join/{code}/")["Location"] == table.okafor.path("campaign")
    assert table.okafor.client.post("/join/", {"code": code}).status_code == 302
    assert "Too many tries" in text_of(table.stranger.client.get(f"/join/{code}/"))


def test_one_ipv6_network_is_one_guesser(db):
    for host in range(throttle.MOST_GUESSES):
        Client(REMOTE_ADDR=f"2001:db8::{host}").get("/join/AAAAAA/")
    assert "Too many tries" in text_of(Client(REMOTE_ADDR="2001:db8::ff").get("/join/AAAAAA/"))
    assert "No table" in text_of(Client(REMOTE_ADDR="2001:db8:1::1").get("/join/AAAAAA/"))


def test_players_of_an_archived_campaign_rejoin_to_read_it(table):
    table.gm.post("archive", value="on")
    phone = Client()
    assert Client().post(join_path(table), {"name": "Kim"}).status_code == 422
    phone.post(join_path(table), {"seat": table.okafor.seat.id})
    assert "Approve" in table.gm.part("invite")
    table.gm.post("answer-rejoin", Rejoin.objects.get(), approve="on")
    assert phone.get(table.okafor.path("sheet", table.okafor.character)).status_code == 200


def tap_twice(path, first_reply_arrives, **data):
    """Returns the browser, and the page on which it ends."""
    browser = Client(enforce_csrf_checks=True)
    data["csrfmiddlewaretoken"] = re.search(r'token" value="(\w+)"', browser.get(path).content.decode())[1]
    before = deepcopy(browser.cookies)
    browser.post(path, data)
    if not first_reply_arrives:
        browser.cookies = before
    return browser, browser.post(path, data, follow=True)


@pytest.mark.parametrize("first_reply_arrives", [False, True])
def test_a_double_tap_on_join_seats_its_player_once(table, first_reply_arrives):
    _, page = tap_twice(join_path(table), first_reply_arrives, name="Kim")
    seat = table.campaign.seats.get(name="Kim")
    assert f'data-seat="{seat.id}"' in page.content.decode()
    assert len(devices.on_seat(seat)) == 1
    assert "already called" in text_of(tap_twice(join_path(table), False, name="Kim")[1])


@pytest.mark.parametrize("first_reply_arrives", [False, True])
def test_a_double_tap_on_a_name_asks_once(table, first_reply_arrives):
    _, page = tap_twice(join_path(table), first_reply_arrives, seat=table.okafor.seat.id)
    assert Rejoin.objects.get().digits in text_of(page)


@pytest.mark.parametrize("first_reply_arrives", [False, True])
def test_a_double_tap_on_a_link_signs_in(db, first_reply_arrives):
    link = accounts.new_link(Purpose.GM)
    _, page = tap_twice(link, first_reply_arrives, name="Gwen")
    assert "New campaign" in text_of(page)
    assert User.objects.count() == 1
    assert Client().get(link).status_code == Client().post(link).status_code == 404


def test_a_password_and_another_device(table):
    okafor, sheet = table.okafor, table.okafor.path("sheet", table.okafor.character)
    assert "too common" in text_of(
        okafor.client.post("/account/", {"username": "Ada", "password": "password"})
    )
    okafor.client.post("/account/", {"username": "Ada", "password": "minus thirty"})
    signed_in = Client().post(
        f"/sign-in/?next={sheet}", {"username": " ADA", "password": "minus thirty"}, follow=True
    )
    assert signed_in.redirect_chain == [(sheet, 302)]
    tablet = Client()
    tablet.post(re.search(r"/link/[\w-]+/", okafor.client.post("/account/device/").content.decode())[0])
    assert tablet.get(sheet).status_code == 200


def test_a_removed_player_cannot_come_back_for_their_character_until_it_is_undone(table):
    okafor, address = table.okafor, join_path(table)
    removed = table.gm.post("remove-seat", okafor.seat)
    assert okafor.get("stream").status_code == 404
    assert okafor.now().seat == table.gm.seat
    assert "Play Okafor" not in text_of(table.reyes.get("lobby"))
    for old in (address, f"/join/{table.campaign.invitation.code}/"):
        assert okafor.client.post(old, {"name": "Back"}).status_code == 404
    table.gm.undo(removed)
    okafor.roll("search", 5)
    assert join_path(table) == address


def test_an_old_tab_is_told_that_it_is_signed_out(table):
    assert table.anonymous.send("roll", table.okafor.character, key="search").status_code == 401


def test_a_sign_in_lasts_a_year_from_its_last_use(table, settings):
    client = table.okafor.client
    assert client.get("/").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 3600
    assert settings.SESSION_COOKIE_NAME not in client.get("/").cookies


def test_the_qr_code_offers_the_addresses_that_phones_can_reach(table, monkeypatch):
    monkeypatch.setattr(
        "screens.panel.phone_origins", lambda request: ["http://laptop.test:8000", "http://other.test:8000"]
    )
    invite = table.gm.part("invite")
    assert f"http://laptop.test:8000{join_path(table)}" in invite
    assert "Use other.test:8000" in invite
    assert "firewall" in invite
