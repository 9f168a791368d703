"""The backups that Fieldsheet makes without being asked."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import pairwise
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

from campaigns.lifecycle import session_ended
from fieldsheet.backups import archive, contents

DAYS_KEPT = 14
REFRESH_SECONDS = 3600

log = logging.getLogger(__name__)


def folder() -> Path:
    backups = settings.DATA_DIR / "backups"
    backups.mkdir(mode=0o700, exist_ok=True)
    return backups


def keep_copy(occasion: str) -> Path:
    """For the moment before something that cannot be undone. These are never rotated away."""
    file = folder() / archive.dated_name(occasion)
    while file.exists():  # names go by the second
        time.sleep(0.2)
        file = folder() / archive.dated_name(occasion)
    archive.save(file)
    return file


def _daily_files(day: date | str = "") -> list[Path]:
    """Oldest first: a day's further files carry a timestamp, and follow its first."""
    files = folder().glob(f"daily-{day}*{archive.SUFFIX}")
    return sorted(files, key=lambda file: file.name.removesuffix(archive.SUFFIX))


def _day_of(file: Path) -> str:
    return file.name.removeprefix("daily-")[: len("YYYY-MM-DD")]


def rotate(today: date) -> None:
    """One file for each day of use, so neither many restarts nor a long break pushes the old ones out."""
    archive.save(_file_for(today))
    files = _daily_files()
    recent_days = sorted({_day_of(file) for file in files})[-DAYS_KEPT:]
    for file, following in pairwise(files):
        if _day_of(file) in recent_days:
            break
        if not contents.lost(contents.of_backup(file), contents.of_backup(following)):
            file.unlink()


def _file_for(today: date) -> Path:
    """Today's latest backup, to be replaced, unless it holds something that the database does not."""
    present = contents.of_database(connection)
    files = _daily_files(today)
    if not files:
        return folder() / f"daily-{today}{archive.SUFFIX}"
    if not contents.lost(contents.of_backup(files[-1]), present):
        return files[-1]
    return folder() / f"daily-{today}-{time.time_ns()}{archive.SUFFIX}"


def warning_of_loss() -> str:
    """What to tell a host whose database holds less than its last backup. Empty if all is well."""
    present = contents.of_database(connection)
    newest_first = _daily_files()[::-1]
    # An empty database has been backed up too if it was started before, so look further back.
    for file in newest_first[:1] if present else newest_first:
        if lost := contents.lost(contents.of_backup(file), present):
            found = "holds less than its last backup" if present else "is empty, or was missing"
            return (
                f"WARNING: The database {found}. A backup has more of: {', '.join(lost)}.\n"
                "That backup is kept. To bring it back, stop Fieldsheet (Ctrl-C) and run:\n"
                f'    fieldsheet restore "{file}"'
            )
    return ""


@contextmanager
def rotating() -> Iterator[None]:
    """Backs up now, every hour, whenever a game session ends, and once more as the block is left."""
    stopping = threading.Event()

    def keep_rotating() -> None:
        while not stopping.is_set():
            _rotate_or_log()
            session_ended.wait(REFRESH_SECONDS)
            session_ended.clear()
        _rotate_or_log()

    thread = threading.Thread(target=keep_rotating, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        session_ended.set()
        thread.join()


def _rotate_or_log() -> None:
    try:
        rotate(date.today())
    except (OSError, DatabaseError) as error:
        log.error("Today's backup failed: %s", error)
    connection.close()
