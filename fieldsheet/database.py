"""Getting the database ready, and keeping two programs from doing so at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, Timeout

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


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, skip_checks=True)
