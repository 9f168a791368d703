"""Reads and checks the few settings that a host can give."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

SHORTEST_SECRET = 32


def setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def data_folder() -> Path:
    given = setting("FIELDSHEET_DATA_DIR") or platformdirs.user_data_dir("fieldsheet", appauthor=False)
    folder = Path(given).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set FIELDSHEET_DATA_DIR to another."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    if given := setting("FIELDSHEET_SECRET_KEY"):
        if len(given) < SHORTEST_SECRET:
            raise ImproperlyConfigured(
                f"FIELDSHEET_SECRET_KEY needs at least {SHORTEST_SECRET} characters. "
                "Leave it unset to have one made."
            )
        return given
    file = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not file.exists() or not file.read_text().strip():
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(48))
        return file.read_text().strip()


def public_url() -> str:
    """The server's one address, if it has only one."""
    return _origin("FIELDSHEET_URL")


def remote_url() -> str:
    """A laptop's second address, for players who are not in the room."""
    url = _origin("FIELDSHEET_REMOTE_URL")
    if url and public_url():
        raise ImproperlyConfigured(
            "Set only one: FIELDSHEET_URL for a server with one address, "
            "or FIELDSHEET_REMOTE_URL for a laptop that phones in the room also reach directly."
        )
    return url


def _origin(name: str) -> str:
    """As a browser would send it, or nothing."""
    given = setting(name)
    if not given:
        return ""
    wrong = ImproperlyConfigured(
        f"{name} must look like https://sheets.example.org, with no path; it is {given!r}."
    )
    try:
        url = urlsplit(given.lower().rstrip("/"))
        usual_port = {"http": 80, "https": 443}[url.scheme]
        host = url.netloc.removesuffix(f":{usual_port}") if url.port else url.netloc
    except (KeyError, ValueError):
        raise wrong from None
    if not url.hostname or url.path or url.query or url.fragment or url.username:
        raise wrong
    return f"{url.scheme}://{host}"


def warning_of_slash() -> str:
    """Fieldsheet ignores a final slash, but a proxy may be reading the same variable."""
    if not setting("FIELDSHEET_URL").endswith("/"):
        return ""
    return (
        "WARNING: FIELDSHEET_URL ends with a slash. A Caddy that is given it so serves blank pages. "
        f"Set it to {public_url()}"
    )


def campaign_file_mb() -> int:
    given = setting("FIELDSHEET_IMPORT_MB") or "300"
    if not given.isdecimal():
        raise ImproperlyConfigured("FIELDSHEET_IMPORT_MB must be a whole number of megabytes, such as 1000.")
    return int(given)


def sqlite(file: Path | str) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # On macOS a commit reaches the disk itself only with fullfsync; elsewhere it changes nothing.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def database(folder: Path) -> dict[str, Any]:
    url = setting("DATABASE_URL")
    if not url:
        return sqlite(folder / "fieldsheet.sqlite3")
    # The URL holds a password, so the message does not repeat it.
    wrong = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host:5432/database, "
        "with any # / or ? in the password written as %23 %2F or %3F."
    )
    if not url.startswith(("postgres://", "postgresql://", "sqlite:///")):
        raise wrong
    try:
        parsed = environ.Env.db_url_config(url)
    except ValueError:
        raise wrong from None
    if not parsed["NAME"]:
        raise wrong
    if url.startswith("sqlite"):
        return sqlite(parsed["NAME"])
    # Without these a database host that vanishes would hold a request for a quarter of an hour.
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 15_000}
    planning_once = {"server_side_binding": True, "prepare_threshold": 5}
    return parsed | {
        "ENGINE": "fieldsheet.postgresql",
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": planning_once | patience | parsed.get("OPTIONS", {}),
    }
