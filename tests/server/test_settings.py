import gzip
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.contrib.staticfiles import finders
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.templatetags.static import static

from campaigns.addresses import phone_origins
from fieldsheet import assets, environment

HTMX = "django_htmx/htmx-2.min.js"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Sheets.test/ ", "https://sheets.test"),
        ("https://sheets.test:443", "https://sheets.test"),
        ("http://192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("", ""),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_send_it(monkeypatch, typed, origin):
    monkeypatch.setenv("FIELDSHEET_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FIELDSHEET_URL", "https://sheets.test/app"),
        ("FIELDSHEET_URL", "https://sheets.test:port"),
        ("FIELDSHEET_URL", "https://"),
        ("FIELDSHEET_SECRET_KEY", "short"),
        ("DATABASE_URL", "mysql://db.test/sheets"),
        ("DATABASE_URL", "postgres://db.test"),
        ("DATABASE_URL", "postgres://db.test:port/sheets"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        _ = environment.public_url(), environment.secret_key(tmp_path), environment.database(tmp_path)


@pytest.mark.parametrize(
    ("listening", "browsing", "expected"),
    [
        ("0.0.0.0", "localhost:8000", ["192.168.1.5", "172.20.10.2", "192.168.56.1", "172.17.0.1"]),
        ("0.0.0.0", "172.20.10.2:8000", ["172.20.10.2", "192.168.1.5", "192.168.56.1", "172.17.0.1"]),
        ("192.168.1.5", "laptop.test:8000", ["laptop.test", "192.168.1.5"]),
        ("127.0.0.1", "127.0.0.1:8000", []),
        ("::1", "[::1]:8000", []),
    ],
)
def test_phones_get_the_likeliest_address_first(monkeypatch, settings, rf, listening, browsing, expected):
    adapters = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
        "en5": ["169.254.3.3", "172.20.10.2"],
        "wlan0": ["192.168.1.5"],
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    settings.LISTEN_HOST = listening
    assert phone_origins(rf.get("/", HTTP_HOST=browsing)) == [f"http://{host}:8000" for host in expected]


def test_a_public_address_is_the_only_one_for_phones(settings, rf):
    settings.PUBLIC_URL = "https://sheets.test"
    assert phone_origins(rf.get("/", HTTP_HOST="192.168.1.5:8000")) == ["https://sheets.test"]


def test_static_files_are_compressed_for_those_who_ask_and_cached_for_good(client, db):
    original = Path(finders.find(HTMX)).read_bytes()
    packed = client.get(static(HTMX), HTTP_ACCEPT_ENCODING="gzip, deflate")
    assert gzip.decompress(packed.content) == original
    assert "immutable" in packed["Cache-Control"]
    assert client.get(static(HTMX)).getvalue() == original


def test_editing_a_static_file_changes_the_address_of_all(tmp_path):
    (tmp_path / "app.js").write_text("one")
    before = assets.fingerprint(tmp_path)
    (tmp_path / "app.js").write_text("two")
    assert assets.fingerprint(tmp_path) != before


def test_health_follows_the_database(client, db):
    def fail(*query):
        raise OperationalError

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503
