"""A lost phone can be shut out."""

import pytest
from django.test import Client

from campaigns import accounts, devices, seats
from campaigns.accounts import Purpose
from campaigns.live import hub
from campaigns.models import Device, Rejoin
from tests.table import text_of

IPAD = "Mozilla/5.0 (iPad; CPU OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Mobile Safari/604.1"


def plays(client, person):
    return client.get(person.path("sheet", person.character)).status_code == 200


def linked(person):
    """Another sign-in of the same account."""
    client = Client(headers={"User-Agent": IPAD})
    client.post(accounts.new_link(Purpose.DEVICE, person.user))
    return client


def rejoined(table, person, **answer):
    """A device with an account of its own, and the GM's answer."""
    client = Client(headers={"User-Agent": IPAD})
    client.post(f"/join/{table.campaign.invitation.code}/", {"seat": person.seat.id})
    return client, table.gm.post("answer-rejoin", Rejoin.objects.get(), **answer)


def kept(table):
    return rejoined(table, table.okafor, keep="on")[0]


def tag_of(client):
    return Device.objects.get(session_key=client.session.session_key).tag


def sign_out_as_gm(table, client):
    return table.gm.post("sign-out-seat-device", table.okafor.seat, device=tag_of(client))


SECOND_DEVICES = {"linked": lambda table: linked(table.okafor), "rejoined": kept}


def test_approving_a_rejoin_shuts_every_other_device_out_until_it_is_undone(table):
    okafor = table.okafor
    old = [okafor.client, linked(okafor), kept(table)]
    assert all(plays(client, okafor) for client in old)
    new, approval = rejoined(table, okafor, approve="on")
    assert [plays(client, okafor) for client in [*old, new]] == [False, False, False, True]
    table.gm.undo(approval)
    assert [plays(client, okafor) for client in [*old, new]] == [True, True, True, False]


@pytest.mark.parametrize("way", SECOND_DEVICES)
@pytest.mark.parametrize("who", ["gm", "player"])
def test_a_device_is_listed_and_signed_out_alone(table, way, who):
    okafor, second = table.okafor, SECOND_DEVICES[way](table)
    page = (table.gm.get("panel-part", "seats") if who == "gm" else second.get("/account/")).content.decode()
    assert "iPad · Safari" in page
    assert tag_of(okafor.client) in page
    assert okafor.client.session.session_key not in page
    way_back = accounts.new_link(Purpose.DEVICE, okafor.user)
    if who == "gm":
        sign_out_as_gm(table, okafor.client)
    else:
        second.post("/account/device/sign-out/", {"device": tag_of(okafor.client)})
    assert okafor.client.post(way_back).status_code == 404
    assert (plays(okafor.client, okafor), plays(second, okafor)) == (False, True)
    assert [device.tag for device in devices.on_seat(okafor.seat)] == [tag_of(second)]


def test_a_name_stays_text_in_the_list(table):
    table.gm.post("rename-seat", table.okafor.seat, name='<b>"Zoë"</b>')
    page = table.gm.get("panel-part", "seats").content.decode()
    assert 'hx-confirm="Remove &lt;b&gt;&quot;Zoë&quot;&lt;/b&gt; from' in page
    assert 'aria-label="Devices of &lt;b&gt;&quot;Zoë&quot;&lt;/b&gt;"' in page


def test_nobody_signs_out_a_device_of_another_seat(table):
    table.reyes.client.post("/account/device/sign-out/", {"device": tag_of(table.okafor.client)})
    table.gm.post("sign-out-seat-device", table.reyes.seat, device=tag_of(table.okafor.client))
    assert (
        table.gm.send("sign-out-seat-device", table.gm.seat, device=tag_of(table.gm.client)).status_code
        == 404
    )
    assert plays(table.okafor.client, table.okafor)


@pytest.mark.parametrize("way", SECOND_DEVICES)
def test_setting_a_password_signs_the_other_devices_out(table, way):
    okafor, second = table.okafor, SECOND_DEVICES[way](table)
    page = second.post("/account/", {"username": "ada", "password": "minus thirty"}, follow=True)
    assert "other devices are signed out" in text_of(page)
    assert (plays(okafor.client, okafor), plays(second, okafor)) == (False, True)
    assert len(devices.on_seat(okafor.seat)) == 1


def test_a_password_set_on_a_lost_phone_does_not_bring_the_seat_back(table):
    lost, password = table.okafor.client, {"username": "finder", "password": "minus thirty"}
    lost.post("/account/", password)
    sign_out_as_gm(table, lost)
    lost.post("/sign-in/", password)
    assert not plays(lost, table.okafor)


def test_a_gm_cannot_lock_a_player_out_of_their_other_tables(table):
    own = seats.start_campaign(table.okafor.user, "Thaw", "percentile").campaign
    sign_out_as_gm(table, table.okafor.client)
    assert not plays(table.okafor.client, table.okafor)
    assert table.okafor.client.get(f"/c/{own.id}/", follow=True).status_code == 200


def test_a_stream_that_opens_as_its_device_is_signed_out_is_refused(table, monkeypatch):
    stream = hub.stream

    def overtaken(*arguments):
        Device.objects.filter(user=table.okafor.user).delete()
        return stream(*arguments)

    table.okafor.get("stream")
    monkeypatch.setattr(hub, "stream", overtaken)
    assert table.okafor.get("stream").status_code == 401
