import socket
import sys

import httpx
import pytest

from tests.harness import Server, wait_until
from tests.server.commands import SERVE, explanation
from tests.server.table import Table


def test_the_first_start_prints_a_link_for_the_owner_and_later_ones_do_not(idle):
    assert httpx.get(idle.start().links["Owner"], timeout=30).status_code == 200
    table = Table(idle)
    idle.kill()
    assert "Owner:" not in idle.start().output
    assert table.get("/account/", table.gm).status_code == 200
    again = idle.command("owner-link").stdout.removeprefix("Owner: ").strip()
    assert httpx.get(again).status_code == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_only_its_owner_can_read_the_secret(server):
    assert (server.data_dir / "secret-key").stat().st_mode & 0o077 == 0


def test_two_installs_name_their_cookies_differently(server, idle):
    names = "from django.conf import settings as s; print(s.SESSION_COOKIE_NAME, s.CSRF_COOKIE_NAME)"
    assert len({*server.python(names).split(), *idle.python(names).split()}) == 4


def test_a_port_in_use_is_explained(server, idle):
    result = idle.command("serve", "--host", "127.0.0.1", "--port", server.port)
    assert f"Port {server.port} is already in use" in explanation(result)


def test_an_unwritable_folder_is_explained(idle):
    idle.data_dir.write_text("a file is in the way")
    assert f"Cannot write to the data folder {idle.data_dir}" in explanation(idle.command(*SERVE))


def test_an_unreachable_database_is_explained_without_its_password(idle):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        idle.env["DATABASE_URL"] = f"postgres://me:swordfish@127.0.0.1:{silent.getsockname()[1]}/sheets"
        line = explanation(idle.command(*SERVE))
    assert "Cannot use the database" in line
    assert "swordfish" not in line


def test_a_wrong_setting_is_explained(idle):
    idle.env["FIELDSHEET_URL"] = "sheets.test"
    assert "FIELDSHEET_URL must look like" in explanation(idle.command(*SERVE))


def test_sqlite_has_one_process():
    with Server(postgres=False) as server:
        assert "SQLite allows one worker" in explanation(server.command(*SERVE, "--workers", "2"))
        assert "already running" in explanation(server.command(*SERVE))


def test_the_demo_refuses_a_database_in_use(idle):
    Table(idle.start())
    idle.stop()
    assert "--demo needs an empty database" in explanation(idle.command(*SERVE, "--demo"))


def test_the_demo_prints_its_people_and_leaves_nothing_behind(tmp_path):
    homeless = {"FIELDSHEET_DATA_DIR": "", "TMPDIR": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with Server(demo=True, postgres=False, env=homeless) as server:
        assert list(server.links) == ["Administrator", "Okafor", "Reyes", "Conductor", "Wren"]
        assert "Continue" in httpx.get(server.links["Wren"], timeout=30).text
        assert server.stop() == 0
    assert list(tmp_path.iterdir()) == []


def test_the_log_names_a_route_and_never_its_token(server):
    assert httpx.post(f"{server.url}/link/a-secret-token/", timeout=30).status_code == 403
    wait_until(lambda: "Status 403 at /link/<token>/" in server.output)
    assert "a-secret-token" not in server.output
