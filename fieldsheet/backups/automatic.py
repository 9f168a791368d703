"""The backups that Fieldsheet makes without being asked."""

import logging
import threading
import time
from datetime import date
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

from fieldsheet.backups import archive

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


def rotate(today: date) -> None:
    """One file for each day of use, so neither many restarts nor a long break pushes the old ones out."""
    archive.save(folder() / f"daily-{today}{archive.SUFFIX}")
    for old in sorted(folder().glob(f"daily-*{archive.SUFFIX}"))[:-DAYS_KEPT]:
        old.unlink()


def start_rotating() -> None:
    threading.Thread(target=_rotate_for_ever, name="backups", daemon=True).start()


def _rotate_for_ever() -> None:
    while True:
        try:
            rotate(date.today())
        except (OSError, DatabaseError) as error:
            log.error("Today's backup failed: %s", error)
        connection.close()
        time.sleep(REFRESH_SECONDS)
