"""PostgreSQL and Redis, each with its default settings, in a temporary folder on a free loopback port."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import psycopg

from tests.harness import wait_until


@dataclass
class Service:
    url: str
    process: psutil.Process


def program(name: str) -> str:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)  # it keeps these off the PATH
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *map(str, debian)]))
    if not found:
        raise SystemExit(f"This measure needs {name}, which is not installed.")
    return found


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _running(command: list[str], ready: str, folder: str, **options: Any) -> Iterator[psutil.Process]:
    log = Path(folder, "log")

    def is_ready() -> bool:
        assert process.poll() is None, f"{command[0]} stopped:\n{log.read_text()}"
        return ready in log.read_text()

    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **options) as process,
    ):
        try:
            wait_until(is_ready)
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


@contextmanager
def postgresql() -> Iterator[Service]:
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory(prefix="fieldsheet-postgres-") as folder:
        if user:
            shutil.chown(folder, user)
        settings = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        subprocess.run(
            [program("initdb"), "data", *settings],
            cwd=folder,
            user=user,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        port = str(_free_port())
        command = [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", folder]
        with _running(command, "ready to accept connections", folder, user=user) as process:
            yield Service(f"postgres://postgres@127.0.0.1:{port}", process)


def new_database(cluster: Service) -> str:
    name = f"bench_{secrets.token_hex(4)}"
    with psycopg.connect(cluster.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{cluster.url}/{name}"


@contextmanager
def redis() -> Iterator[Service]:
    port = str(_free_port())
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", port]
    with (
        tempfile.TemporaryDirectory(prefix="fieldsheet-redis-") as folder,
        _running(command, "Ready to accept connections", folder) as process,
    ):
        yield Service(f"redis://127.0.0.1:{port}", process)
