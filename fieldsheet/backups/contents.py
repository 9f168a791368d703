"""How much a database or a backup holds, so that one can be told to be fuller than another."""

from dataclasses import dataclass
from pathlib import Path

from django.db.backends.base.base import BaseDatabaseWrapper

from fieldsheet.backups import archive
from rules.errors import Refused


@dataclass(frozen=True)
class Journal:
    campaign_name: str
    length: int


Contents = dict[str, Journal]  # by campaign


def of_database(database: BaseDatabaseWrapper) -> Contents:
    # Not through the model, which may be newer than a backup's table.
    query = "SELECT id, name, last_seq FROM campaigns_campaign"
    if "campaigns_hidden" in database.introspection.table_names():
        query += " WHERE id NOT IN (SELECT campaign_id FROM campaigns_hidden)"
    with database.cursor() as cursor:
        cursor.execute(f"{query} ORDER BY name")
        return {campaign_id: Journal(name, length) for campaign_id, name, length in cursor.fetchall()}


def of_backup(file: Path) -> Contents:
    """A damaged file holds nothing."""
    try:
        with archive.read(file) as backup:
            return of_database(backup)
    except Refused:
        return {}


def lost(earlier: Contents, later: Contents) -> list[str]:
    """The names of the campaigns that are missing from `later`, or are shorter there."""
    return [
        journal.campaign_name
        for campaign_id, journal in earlier.items()
        if campaign_id not in later or later[campaign_id].length < journal.length
    ]
