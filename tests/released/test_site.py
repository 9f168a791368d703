from contextlib import closing

import psycopg
import pytest

from tests.harness import ROOT, SQLITE_FILE, Server
from tests.released.fixtures import FOLDER, SITE, unpacked

CHECK = "from tests.released import upgraded_site; upgraded_site.check()"


@pytest.fixture
def site():
    with closing(
        Server(env={"FIELDSHEET_SECRET_KEY": SITE["secret_key"], "PYTHONPATH": str(ROOT)})
    ) as server:
        yield server


def test_an_old_database_is_upgraded_whole_when_the_server_starts(site):
    if site.database_url:
        with psycopg.connect(site.database_url) as connection:
            connection.execute(unpacked("site.postgresql.sql"))
    else:
        site.data_dir.mkdir(mode=0o700)
        (site.data_dir / SQLITE_FILE).write_bytes(unpacked("site.sqlite3"))
    site.start().stop()
    site.python(CHECK)


def test_an_old_backup_is_restored_whole(site):
    restored = site.command("restore", FOLDER / "site.sqlite3.gz")
    assert restored.returncode == 0, restored.stderr
    site.python(CHECK)
