"""Clears away the imports and deletions that a stopped server left half done."""

import logging
import threading
import time
from datetime import datetime, timedelta

from django.db import DatabaseError, connection
from django.utils import timezone

from campaigns.bulk import hidden
from campaigns.bulk.giving_way import does_large_jobs

ABANDONED_AFTER = timedelta(minutes=10)

log = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_keep_sweeping, args=[timezone.now()], name="sweeping", daemon=True).start()


def _keep_sweeping(started: datetime) -> None:
    does_large_jobs()
    while True:
        long_ago = timezone.now() - ABANDONED_AFTER
        try:
            # On PostgreSQL another server may still be at work on what is recent.
            hidden.sweep(max(started, long_ago) if connection.vendor == "sqlite" else long_ago)
        except DatabaseError as error:
            log.error("An unfinished import or deletion could not be cleared away: %s", error)
        connection.close()
        time.sleep(ABANDONED_AFTER.total_seconds())
