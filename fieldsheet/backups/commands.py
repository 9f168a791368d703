"""`fieldsheet backup` and `fieldsheet restore`."""

import shutil
import tempfile
from pathlib import Path

from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection

from fieldsheet import database
from fieldsheet.backups import archive, automatic
from fieldsheet.backups.copying import copy_database
from fieldsheet.schema import Schema
from rules.errors import Refused


def backup(file: Path) -> None:
    if file.exists():
        raise Refused(f"{file} already exists. Give the name of a new file.")
    if not file.parent.is_dir():
        raise Refused(f"There is no folder {file.parent}.")
    database.require_site()
    try:
        archive.save(file)
    except OSError as error:
        raise Refused(f"Cannot write {file}: {error.strerror}.") from error
    print(f"Backed up to {file}")


def restore(file: Path) -> None:
    if not file.is_file():
        raise Refused(f"There is no file {file}.")
    running = "Fieldsheet is running on this database. Stop it, then restore."
    with archive.read(file) as saved, database.sole_use(running), database.taking_turns():
        Schema(saved).refuse_if_newer(str(file))
        if database.has_postgresql_server():
            raise Refused(running)
        if kept := _keep_present_data():
            print(f"What was here before is kept in {kept}")
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            saved.connection.backup(connection.connection)
        else:
            copy_database(saved, connection)
        call_command("migrate", verbosity=0, skip_checks=True)
    print(f"Restored {file}. If you are signed out, run: fieldsheet owner-link")


def _keep_present_data() -> Path | None:
    try:
        return None if Schema(connection).is_blank else automatic.keep_copy("before-restore")
    except DatabaseError as error:
        # SQLite reports a corrupt file as a plain DatabaseError, and a full disk as an operational one.
        if connection.vendor != "sqlite" or isinstance(error, OperationalError):
            raise
        return _set_corrupt_files_aside()


def _set_corrupt_files_aside() -> Path:
    connection.close()
    aside = Path(tempfile.mkdtemp(prefix="corrupt-", dir=automatic.folder()))
    for ending in ("", "-wal", "-shm"):
        if (file := Path(f"{connection.settings_dict['NAME']}{ending}")).exists():
            shutil.move(file, aside)
    return aside
