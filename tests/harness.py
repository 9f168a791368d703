"""A real server and a real browser, for tests from end to end."""

import atexit
import hashlib
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import django
import httpx
import psycopg
import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
SQLITE_FILE = "fieldsheet.sqlite3"
FIELDSHEET = [sys.executable, "-m", "fieldsheet"]
POSTGRES_URL = os.environ.get("DATABASE_URL", "")
INSECURE_HOST = "table.test"
PATIENCE_SECONDS = 90
_BROWSERS = {"browser", "other_browser"}

needs_postgres = pytest.mark.needs_postgres


def pytest_configure(config):
    config.addinivalue_line("markers", "database: worth running on both databases")


def _depends_on_the_database(item):
    """What a browser makes of a page does not, unless its test is marked as `database`."""
    fixtures = set(item.fixturenames)
    if fixtures & _BROWSERS:
        return False
    in_process = fixtures & {"db", "transactional_db"} or item.get_closest_marker("django_db")
    return in_process or item.path.parent.name in ("server", "faults") or "Server" in vars(item.module)


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(config, items):
    """What only PostgreSQL can do is no part of a run on SQLite."""
    for item in items:
        if item.get_closest_marker("needs_postgres") or _depends_on_the_database(item):
            item.add_marker("database")
        if os.environ.get("CI") and _BROWSERS.intersection(item.fixturenames):
            item.add_marker(pytest.mark.flaky(reruns=1))  # listed as RERUN, which is a race to look into
    left_out = [] if POSTGRES_URL else [item for item in items if item.get_closest_marker("needs_postgres")]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


def missing(what):
    """Skips the test and says so, except under CI, where everything must run."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI skips nothing")
    warnings.warn(f"SKIPPING the tests that need {what}: it is not installed", stacklevel=2)
    pytest.skip(f"needs {what}")


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def seeded(seed):
    return [sys.executable, str(ROOT / "tests" / "seeded.py"), str(seed)]


class Server:
    """`fieldsheet serve` on loopback with data of its own: `with Server(demo=True) as server: ...`

    `url` is for HTTP clients and `browser_url`, an insecure origin, for the browser. `links` and
    `browser_links` hold the links that it printed, by name: "Owner", or the demo's people.
    `with` saves time by starting from a copy of a migrated database; `start()` alone finds a blank one.
    """

    def __init__(self, demo=False, workers=1, env=None, postgres=bool(POSTGRES_URL), program=FIELDSHEET):
        self.demo, self.workers, self.program = demo, workers, program
        self.folder = Path(tempfile.mkdtemp(prefix="fieldsheet-server-"))
        self.data_dir = self.folder / "data"
        self.port = 0
        self.process = None
        self.links = {}
        self._database = f"fieldsheet_{secrets.token_hex(6)}" if postgres else ""
        self.database_url = ""
        if postgres:
            _administer(f"CREATE DATABASE {self._database}")
            self.database_url = re.sub(r"(://[^/]*/)[^?]*", rf"\g<1>{self._database}", POSTGRES_URL, count=1)
        own = {"FIELDSHEET_DATA_DIR": str(self.data_dir), "DATABASE_URL": self.database_url}
        self.env = os.environ | own | {"DJANGO_SETTINGS_MODULE": "fieldsheet.settings"} | (env or {})
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile Django again
        self.env.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)  # the browser fixture sets it for this process only

    def __enter__(self):
        try:
            if self.program[0] == sys.executable and not self.data_dir.exists():
                self._copy_migrated_database()
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception):
        self.close()

    def _copy_migrated_database(self):
        if self._database:
            _administer(f"DROP DATABASE {self._database}")
            _administer(f"CREATE DATABASE {self._database} TEMPLATE {_migrated_postgresql()}")
        else:
            self.data_dir.mkdir(mode=0o700)
            shutil.copy(_migrated_sqlite(), self.data_dir / SQLITE_FILE)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def browser_url(self):
        return f"http://{INSECURE_HOST}:{self.port}"

    @property
    def browser_links(self):
        return {name: self.browser_url + urlsplit(link).path for name, link in self.links.items()}

    @property
    def output(self):
        """All that it has printed and logged since it last started."""
        return (self.folder / "output").read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Starts it, or starts it again on the same port and data. The demo's people stay signed in."""
        if self.process and self.process.poll() is None:
            return self
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--workers", str(self.workers)]
        if self.demo and not self.port:
            options.append("--demo")
        with (self.folder / "output").open("wb") as output:
            self.process = subprocess.Popen(
                [*self.program, "serve", *options],
                env=self.env,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self.port = int(wait_until(self._announced_port))
        self.links |= dict(re.findall(r"^(\w+): (http\S+)$", self.output, re.MULTILINE))
        return self

    def _announced_port(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.output}"
        found = re.search(r"running at http://127.0.0.1:(\d+) ", self.output)
        return found and found[1]

    def stop(self):
        """As Ctrl-C does. Returns the exit status."""
        with suppress(httpx.HTTPError):  # under a background shell, SIGINT is ignored until it serves
            httpx.get(f"{self.url}/healthz", trust_env=False)
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        """As `kill -9` does. Its workers, if it has several, then stop by themselves."""
        self.process.kill()
        self.process.wait()
        wait_until(lambda: not _accepts_connections(self.port))

    def command(self, *arguments):
        """Runs another `fieldsheet` command on the same data."""
        return self._run([*self.program, *map(str, arguments)])

    def python(self, code):
        """Runs code with Django set up on the same data, and returns what it printed."""
        result = self._run([sys.executable, "-c", f"import django; django.setup()\n{code}"])
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def _run(self, command):
        return subprocess.run(
            command,
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )

    def close(self):
        """Stops it and deletes its data."""
        if self.process and self.process.poll() is None:
            self.kill()
        if self._database:
            _administer(f"DROP DATABASE IF EXISTS {self._database} WITH (FORCE)")
        shutil.rmtree(self.folder, ignore_errors=True)


def _migrate(server):
    server.python("from fieldsheet import database; database.migrate(); database.connection.close()")


@cache
def _migrated_sqlite():
    """Kept between runs, until a migration changes."""
    digest = hashlib.sha256(django.__version__.encode())
    for migration in sorted(ROOT.glob("*/migrations/*.py")):
        digest.update(migration.name.encode() + migration.read_bytes())
    file = ROOT / ".pytest_cache" / f"migrated-{digest.hexdigest()[:12]}.sqlite3"
    file.parent.mkdir(exist_ok=True)
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            with closing(Server(postgres=False)) as source:
                _migrate(source)
                Path(shutil.copy(source.data_dir / SQLITE_FILE, file.with_suffix(".part"))).replace(file)
    return file


@cache
def _migrated_postgresql():
    source = Server(postgres=True)
    atexit.register(source.close)
    _migrate(source)
    return source._database


def _accepts_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _administer(statement):
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        connection.execute(statement)


def launch_chromium(playwright):
    # The shell comes first: the whole browser starts a process for its own toolbar with each new device.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    candidates = [*names, playwright.chromium.executable_path]
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, candidates)), None) or missing("Chromium"),
        args=[
            f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
            "--no-proxy-server",
            "--ignore-certificate-errors",  # the tests' proxy makes its own
        ],
    )


@pytest.fixture(scope="session")
def browser():
    # Playwright keeps an event loop running in this thread, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()
