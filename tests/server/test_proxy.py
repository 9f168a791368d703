"""Behind the project's own Caddyfile, with TLS, and no setting but FIELDSHEET_URL (with a final slash)."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.harness import Server, missing, wait_until
from tests.server.table import Table, entry_ids

PROJECT = Path(__file__).parents[2]
# Keeps Caddy to one port on loopback, and out of the machine's trust store.
ON_LOOPBACK = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("caddy"):
        missing("Caddy")
    folder = tmp_path_factory.mktemp("caddy")
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"https://localhost:{free.getsockname()[1]}"
    (folder / "Caddyfile").write_text((PROJECT / "Caddyfile").read_text().replace("{\n", ON_LOOPBACK, 1))
    with Server(env={"FIELDSHEET_URL": f"{url}/"}) as server, (folder / "log").open("wb") as log:
        env = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        env |= {"FIELDSHEET_URL": f"{url}/", "FIELDSHEET_UPSTREAM": f"127.0.0.1:{server.port}"}
        proxy = subprocess.Popen(["sh", "-c", command_under_compose()], cwd=folder, env=env, stderr=log)
        try:
            yield server, url, wait_until(lambda: working_tls(url, folder)), folder / "log"
        finally:
            proxy.kill()
            proxy.wait()


def command_under_compose():
    script = re.search(r"command: \[sh, -c, '(.+)'\]", (PROJECT / "docker-compose.yml").read_text())[1]
    return script.replace("$$", "$").replace("/etc/caddy/", "")


def working_tls(url, folder):
    with suppress(httpx.TransportError, ssl.SSLError, StopIteration):
        tls = ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
        return httpx.get(f"{url}/healthz", verify=tls).is_success and tls
    return None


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
