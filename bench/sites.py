"""Running servers with tables laid: the product, or the baseline."""

import ctypes
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from pydantic import TypeAdapter

from bench.cast import Order, Table
from tests.harness import Server, wait_until
from tests.postgresql import Cluster, free_port, program, running

ROOT = Path(__file__).resolve().parent.parent
_ENV = {"PYTHONPATH": str(ROOT), "FIELDSHEET_URL": ""}


@dataclass
class Site:
    server: Server
    tables: list[Table]
    services: list[int]  # the process ids of PostgreSQL and Redis
    websockets: bool = False

    @property
    def worker(self) -> psutil.Process:
        return psutil.Process(self.server.process.pid)

    def worker_cpu_seconds(self) -> float:
        """By its own clock, since the ticks that psutil counts are longer than an action."""
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(self.worker.pid, ctypes.byref(clock)):
            raise ProcessLookupError("The server has stopped.")
        return time.clock_gettime(clock.value)

    def cpu_seconds(self) -> float:
        """Of the server, PostgreSQL and Redis, with their children living and dead."""
        roots = [self.worker, *map(psutil.Process, self.services)]
        family = [process for root in roots for process in (root, *root.children(recursive=True))]
        return sum(map(_cpu_seconds, family))


def _cpu_seconds(process: psutil.Process) -> float:
    try:
        return sum(process.cpu_times()[:4])
    except psutil.NoSuchProcess:
        return 0


def wait_for_daily_backup(server: Server) -> None:
    """On SQLite one is made just after every start, and would slow whatever was measured meanwhile."""
    wait_until(lambda: any((server.data_dir / "backups").glob("daily-*")))


def _seed(server: Server, orders: Sequence[Order]) -> list[Table]:
    printed = subprocess.check_output(
        [sys.executable, "-m", "bench.seeding"],
        input=TypeAdapter(Sequence[Order]).dump_json(orders),
        env=server.env,
        cwd=server.folder,
    )
    return TypeAdapter(list[Table]).validate_json(printed)


@contextmanager
def product(orders: Sequence[Order], cluster: Cluster | None = None, source: Path = ROOT) -> Iterator[Site]:
    """One worker. With no cluster it is the default install, on SQLite. `source` seeds its own tables."""
    env = _ENV | {"PYTHONPATH": str(source), "DATABASE_URL": cluster.new_database() if cluster else ""}
    with closing(Server(env=env, postgres=False)) as server:
        tables = _seed(server, orders)
        server.start()
        if not cluster:
            wait_for_daily_backup(server)
        yield Site(server, tables, [cluster.process.pid] if cluster else [])


@contextmanager
def baseline(orders: Sequence[Order], cluster: Cluster) -> Iterator[Site]:
    port = str(free_port())
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", port]
    with tempfile.TemporaryDirectory() as folder, running(command, "Ready to accept", folder) as redis:
        env = _ENV | {"DATABASE_URL": cluster.new_database(), "REDIS_URL": f"redis://127.0.0.1:{port}"}
        daphne = [sys.executable, "-m", "bench.baseline"]
        with closing(Server(env=env, postgres=False, program=daphne)) as server:
            tables = _seed(server, orders)
            server.env["DJANGO_SETTINGS_MODULE"] = "bench.baseline.settings"
            yield Site(server.start(), tables, [cluster.process.pid, redis.pid], websockets=True)
