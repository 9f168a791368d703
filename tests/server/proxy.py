"""A server behind the project's own Caddyfile, with TLS, all on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.harness import Server, missing, wait_until

PROJECT = Path(__file__).parents[2]
# Keeps Caddy to one port on loopback, and out of the machine's trust store.
ON_LOOPBACK = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
"""


@contextmanager
def behind_caddy(folder, setting, demo=False):
    """The server, which is told the proxy's address in `setting`; that address; and what trusts it."""
    if not shutil.which("caddy"):
        missing("Caddy")
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"https://localhost:{free.getsockname()[1]}"
    (folder / "Caddyfile").write_text((PROJECT / "Caddyfile").read_text().replace("{\n", ON_LOOPBACK, 1))
    with Server(demo, env={setting: f"{url}/"}) as server, (folder / "log").open("wb") as log:
        env = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        env |= {"FIELDSHEET_URL": f"{url}/", "FIELDSHEET_UPSTREAM": f"127.0.0.1:{server.port}"}
        proxy = subprocess.Popen(["sh", "-c", command_under_compose()], cwd=folder, env=env, stderr=log)
        try:
            yield server, url, wait_until(lambda: working_tls(url, folder))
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
