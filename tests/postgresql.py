"""A private PostgreSQL with its default settings, in a temporary folder on a free loopback port."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg

from tests.harness import wait_until

FAST_SHUTDOWN = signal.SIGINT
IMMEDIATE_SHUTDOWN = signal.SIGQUIT  # no checkpoint, so the next start recovers as from a crash


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)  # it keeps these off the PATH
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *map(str, debian)]))
    if not found:
        raise FileNotFoundError(f"{name} is not installed.")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, ready, folder, stop_signal=signal.SIGTERM, **options):
    """The process, once it has printed `ready`."""
    log = Path(folder, "log")

    def is_ready():
        assert process.poll() is None, f"{command[0]} stopped:\n{log.read_text()}"
        return ready in log.read_text()

    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **options) as process,
    ):
        try:
            wait_until(is_ready)
            yield process
        finally:
            process.send_signal(stop_signal)


class Cluster:
    def __init__(self, folder, user):
        self._folder, self._user, self._port = folder, user, str(free_port())
        self._running = ExitStack()
        self.url = f"postgres://postgres@127.0.0.1:{self._port}"
        self.process = None

    def start(self):
        command = [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", self._port, "-k", self._folder]
        self.process = self._running.enter_context(
            running(command, "ready to accept connections", self._folder, FAST_SHUTDOWN, user=self._user)
        )

    def stop(self, how=FAST_SHUTDOWN):
        self.process.send_signal(how)
        self._running.close()

    def new_database(self):
        """Its URL."""
        name = f"fieldsheet_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"


@contextmanager
def postgresql():
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory(prefix="fieldsheet-postgres-") as folder:
        if user:
            shutil.chown(folder, user)
        settings = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        initialise = [program("initdb"), "data", *settings]
        subprocess.run(initialise, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)
        cluster = Cluster(folder, user)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
