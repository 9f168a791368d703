"""What Windows and macOS need, as far as it can be tried on any system."""

import asyncio
import os
import sqlite3
from contextlib import closing

import httpx
import uvicorn

from fieldsheet import environment
from fieldsheet.server import listening
from tests.harness import Server
from tests.server.commands import SERVE, explanation


def test_windows_gets_the_loop_that_survives_a_failed_accept():
    config = uvicorn.Config("unused:application", loop=listening.event_loop("win32"), log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_commits_ask_for_a_full_sync(tmp_path):
    with closing(sqlite3.connect(tmp_path / "database")) as database:
        database.executescript(environment.sqlite("database")["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_sqlite_needs_no_postgresql_driver(tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available')")
    with Server(postgres=False) as server:
        server.stop()
        server.env["PYTHONPATH"] = os.pathsep.join([str(tmp_path), server.env.get("PYTHONPATH", "")])
        assert httpx.get(f"{server.start().url}/healthz").status_code == 200
        server.env["DATABASE_URL"] = f"postgres://nobody@127.0.0.1:{server.port}/nothing"
        assert "libpq" in explanation(server.command(*SERVE))


def test_a_final_slash_is_pointed_out(monkeypatch):
    monkeypatch.setenv("FIELDSHEET_URL", "https://sheets.test/")
    assert environment.warning_of_slash().endswith("Set it to https://sheets.test")
    monkeypatch.setenv("FIELDSHEET_URL", "https://sheets.test")
    assert not environment.warning_of_slash()
