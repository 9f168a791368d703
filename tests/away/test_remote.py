import pytest
from django.core.exceptions import ImproperlyConfigured

from campaigns.addresses import phone_origins
from fieldsheet import environment

IN_THE_ROOM = "http://192.168.1.5:8000"


@pytest.mark.parametrize("remote", ["https://laptop.test", "http://100.64.0.5:8000"])
def test_both_addresses_are_offered_whichever_way_the_gm_came_in(rf, settings, remote):
    settings.REMOTE_URL, settings.LISTEN_HOST, settings.ALLOWED_HOSTS = remote, "192.168.1.5", ["*"]
    for own in "http://localhost:8000", IN_THE_ROOM, remote:
        scheme, host = own.split("://")
        request = rf.get("/", secure=scheme == "https", HTTP_HOST=host, SERVER_PORT="8000")
        assert phone_origins(request) == [IN_THE_ROOM, remote]


def test_a_public_server_cannot_have_a_second_address(monkeypatch):
    monkeypatch.setenv("FIELDSHEET_URL", "https://sheets.test")
    monkeypatch.setenv("FIELDSHEET_REMOTE_URL", "https://laptop.test")
    with pytest.raises(ImproperlyConfigured, match="only one"):
        environment.remote_url()
