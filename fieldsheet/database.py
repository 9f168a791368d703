"""Getting the database ready, and keeping two programs from doing so at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from filelock import FileLock, Timeout

from campaigns.live import relay
from fieldsheet.backups import automatic
from fieldsheet.schema import Schema
from rules.errors import Refused

SETUP_LOCK = 0x4669656C64  # any number that no other program on the database uses


@contextmanager
def sole_use(refusal: str) -> Iterator[None]:
    """An SQLite database has one server, since its live updates never leave the process."""
    if connection.vendor != "sqlite":
        yield
        return
    try:
        held = FileLock(f"{connection.settings_dict['NAME']}.lock").acquire(blocking=False)
    except Timeout:
        raise Refused(refusal) from None
    with held:
        yield


@contextmanager
def taking_turns() -> Iterator[None]:
    """Servers that start together on one PostgreSQL database set it up one after another."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK])
    try:
        yield
    finally:
        connection.close()  # which releases the lock


def has_postgresql_server() -> bool:
    """Whether any worker, on any host, is serving this database."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = %s",
            [relay.APPLICATION_NAME],
        )
        return cursor.fetchone() is not None


def require_site() -> None:
    schema = Schema(connection)
    schema.refuse_if_newer("The database")
    if schema.is_blank:
        raise Refused("There is no site in this database yet. Start one with: fieldsheet serve")


def migrate() -> None:
    schema = Schema(connection)
    schema.refuse_if_newer("The database")
    if not schema.is_behind:
        return
    if not schema.is_blank:
        print(f"Upgrading the database. It is kept as it was in {automatic.keep_copy('before-upgrade')}")
    call_command("migrate", verbosity=0, skip_checks=True)
