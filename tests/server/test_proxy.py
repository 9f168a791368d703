"""Behind the project's own Caddyfile, with TLS, and no setting but FIELDSHEET_URL (with a final slash)."""

import re
import subprocess
import sys

import httpx
import pytest

from tests.harness import wait_until
from tests.server.proxy import PROJECT, behind_caddy
from tests.server.table import Table, entry_ids


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("caddy")
    with behind_caddy(folder, "FIELDSHEET_URL") as (server, url, tls):
        yield server, url, tls, folder / "log"


def submit(client, path, page):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    return client.post(path, data={"csrfmiddlewaretoken": token, "name": "Mara"})


def test_the_owner_signs_in_and_gets_secure_cookies_and_public_links(site):
    server, url, tls, _ = site
    with httpx.Client(base_url=url, verify=tls, headers={"Origin": url}) as client:
        link = server.links["Owner"]
        assert submit(client, link, client.get(link)).status_code == 302
        assert [cookie.secure for cookie in client.cookies.jar] == [True, True]
        account = client.get("/account/")
        assert "max-age" in account.headers["Strict-Transport-Security"]
        assert f"{url}/link/" in submit(client, "/account/device/", account).text


def test_events_pass_through_as_they_happen(site):
    server, url, tls, _ = site
    table = Table(server, origin=url, verify=tls)
    stream = table.listen(table.player)
    entry = table.act_in_public()
    assert entry_ids(stream.until(entry)) == [entry]


def test_plain_http_is_sent_to_the_public_address_and_other_names_are_refused(site):
    server, url, *_ = site
    assert httpx.get(f"{server.url}/join/").headers["Location"] == f"{url}/join/"
    assert httpx.get(f"{server.url}/healthz").status_code == 200
    assert httpx.get(f"{server.url}/healthz", headers={"Host": "other.test"}).status_code == 400


def test_djangos_deployment_check_is_clean(site):
    check = [sys.executable, PROJECT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    result = subprocess.run(check, env=site[0].env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_proxy_logs_no_token_when_the_server_is_down(site):
    server, url, tls, log = site
    server.stop()
    try:
        assert httpx.get(f"{url}/link/a-secret-token/", verify=tls).status_code == 502
    finally:
        server.start()
    wait_until(lambda: '"status":502' in log.read_text())
    assert "a-secret-token" not in log.read_text()
