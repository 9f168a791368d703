"""A backup is an SQLite database in a gzip file, whose checksum shows any damage."""

import gzip
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler
from django.utils import timezone

from campaigns.bulk import batches
from fieldsheet.backups.copying import copy_database
from fieldsheet.schema import Schema
from rules.errors import Refused

SUFFIX = ".sqlite3.gz"


def dated_name(stem: str) -> str:
    return f"{stem}-{timezone.now():%Y-%m-%d-%H%M%S}{SUFFIX}"


def write(output: IO[bytes]) -> None:
    """The database as it was at one moment. Nobody has to wait for it."""
    with _scratch_file() as snapshot:
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(snapshot)])
        else:
            with _opened(snapshot) as copy, batches.snapshot():
                Schema(connection).refuse_if_newer("The database")
                copy_database(connection, copy)
        with snapshot.open("rb") as plain, gzip.GzipFile("", "wb", compresslevel=3, fileobj=output) as packed:
            shutil.copyfileobj(plain, packed)


def save(file: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    partial = file.with_name(f"{file.name}.part")
    partial.touch(mode=0o600)
    try:
        with partial.open("wb") as output:
            write(output)
            _flush_to_disk(output)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _flush_to_disk(output: IO[bytes]) -> None:
    output.flush()
    os.fsync(output.fileno())
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive cannot do more
            fcntl.fcntl(output.fileno(), fcntl.F_FULLFSYNC)


@contextmanager
def read(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """The backup, checked, as a database."""
    advice = "" if file.suffix == ".gz" else " If your browser unpacked it, gzip it again."
    damaged = Refused(f"{file} is damaged, or is not a Fieldsheet backup. Nothing was changed.{advice}")
    with _scratch_file() as unpacked, _opened(unpacked) as backup:
        try:
            with gzip.open(file) as packed, unpacked.open("wb") as plain:
                shutil.copyfileobj(packed, plain)
            with backup.cursor() as cursor:
                cursor.execute("PRAGMA quick_check")
                sound = cursor.fetchall() == [("ok",)]
            if not sound or "campaigns_campaign" not in backup.introspection.table_names():
                raise damaged
        except (gzip.BadGzipFile, EOFError, zlib.error, DatabaseError) as error:
            raise damaged from error
        yield backup


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="fieldsheet-backup-") as folder:
        yield Path(folder, "backup.sqlite3")


@contextmanager
def _opened(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """Lets this thread's queries name the file as a second database."""
    alias = str(file)
    described = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    database = connections[alias] = ConnectionHandler({"default": {}, alias: described})[alias]
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
