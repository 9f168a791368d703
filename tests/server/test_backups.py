import gzip
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import pytest

from campaigns.models import Campaign
from fieldsheet.backups import automatic, contents
from tests.harness import Server, needs_postgres, wait_until
from tests.server.commands import SERVE, explanation, succeed
from tests.server.table import Table

DATABASES = [pytest.param(False, id="sqlite"), pytest.param(True, id="postgresql", marks=needs_postgres)]
EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    for row in model._base_manager.order_by("pk").values():
        print(model._meta.label, json.dumps(row, sort_keys=True, default=repr))
"""
GO_BACK_A_RELEASE = (
    "from django.core.management import call_command; call_command('migrate', 'admin', 'zero')"
)
COME_FROM_THE_FUTURE = """
from django.db.migrations.recorder import MigrationRecorder
MigrationRecorder.Migration.objects.create(app="campaigns", name="9999_later")
"""


@pytest.fixture(scope="module", params=DATABASES)
def saved(request, tmp_path_factory):
    """A backup of the demo and one more table, and the rows that it should hold."""
    file = tmp_path_factory.mktemp("saved") / "site.backup"
    with Server(demo=True, postgres=request.param) as source:
        Table(source).act_in_public()
        succeed(source, "backup", file)
        return file, source.python(EVERY_ROW)


@pytest.mark.parametrize("postgres", DATABASES)
def test_a_backup_restores_every_row_and_keeps_what_it_replaces(saved, postgres):
    file, rows = saved
    with Server(postgres=postgres) as target:
        Table(target)
        assert "Stop it, then restore" in explanation(target.command("restore", file))
        target.stop()
        replaced = target.python(EVERY_ROW)
        kept = succeed(target, "restore", file).splitlines()[0].partition(" kept in ")[2]
        assert target.python(EVERY_ROW) == rows
        Table(target.start()).act_in_public()  # new rows get ids that are free
        target.stop()
        succeed(target, "restore", kept)
        assert target.python(EVERY_ROW) == replaced


def test_a_backup_made_during_play_is_of_one_moment(server, remote_table, idle, tmp_path):
    done = threading.Event()

    def play():
        for _ in range(2000):
            remote_table.act_in_public()
            if done.wait(0.005):
                return

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        download = remote_table.get("/backup/", remote_table.gm)
        done.set()
        playing.result()
    (tmp_path / "downloaded").write_bytes(download.content)
    succeed(idle, "restore", tmp_path / "downloaded")
    last_seq, entries = idle.python(
        f"from campaigns.models import Campaign; c = Campaign.objects.get(id='{remote_table.id}')\n"
        "print(c.last_seq, c.entries.count())"
    ).split()
    assert last_seq == entries


def test_only_the_owner_can_download_one(remote_table):
    assert remote_table.get("/backup/", remote_table.player).status_code == 404
    assert remote_table.get("/backup/", "").status_code == 302


def test_a_backup_never_replaces_a_file(server, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "already exists" in explanation(server.command("backup", tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "mine"


DAMAGE = {
    "cut short": lambda good: good[:-5],
    "a bit flipped": lambda good: good[:999] + bytes([good[999] ^ 1]) + good[1000:],
    "ruined before it was packed": lambda good: gzip.compress(
        (plain := gzip.decompress(good))[:8192] + b"x" * 8192 + plain[16384:]
    ),
    "empty": lambda good: b"",
    "text": lambda good: b"hello",
    "another gzip file": lambda good: gzip.compress(b"hello" * 999),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused(saved, idle, tmp_path, damage):
    (tmp_path / "bad").write_bytes(DAMAGE[damage](saved[0].read_bytes()))
    assert "is damaged" in explanation(idle.command("restore", tmp_path / "bad"))


def test_a_corrupt_database_can_be_restored_over(saved):
    with closing(Server(postgres=False)) as target:
        target.data_dir.mkdir()
        (target.data_dir / "fieldsheet.sqlite3").write_bytes(b"ruined" * 999)
        succeed(target, "restore", saved[0])
        assert target.python(EVERY_ROW) == saved[1]
        (kept,) = target.data_dir.glob("backups/corrupt-*/fieldsheet.sqlite3")
        assert kept.read_bytes() == b"ruined" * 999


def test_an_upgrade_keeps_a_backup_which_later_releases_can_restore(idle):
    Table(idle.start())
    idle.stop()
    idle.python(GO_BACK_A_RELEASE)
    idle.start().stop()
    upgraded = idle.python(EVERY_ROW)
    (older,) = idle.data_dir.glob("backups/before-upgrade-*")
    succeed(idle, "restore", older)
    assert idle.python(EVERY_ROW) == upgraded


def test_a_newer_database_or_backup_is_refused():
    with Server(postgres=False) as server:
        server.stop()
        server.python(COME_FROM_THE_FUTURE)
        server.python(
            "from fieldsheet.backups import archive; import pathlib; archive.save(pathlib.Path('new'))"
        )
        assert "newer Fieldsheet" in explanation(server.command(*SERVE))
        assert "newer Fieldsheet" in explanation(server.command("restore", "new"))


def test_a_server_on_sqlite_backs_itself_up():
    with Server(postgres=False) as server:
        (daily,) = wait_until(lambda: list(server.data_dir.glob("backups/daily-*.gz")))
        assert gzip.decompress(daily.read_bytes()).startswith(b"SQLite format 3")


def journal_length(server, table):
    files = sorted(server.data_dir.glob("backups/daily-*.gz"))
    held = contents.of_backup(files[0]) if files else {}
    return held[table.id].length if table.id in held else 0


def test_the_end_of_a_game_session_and_a_clean_stop_are_backed_up(db):
    with Server(postgres=False) as server:
        table = Table(server)
        table.act("improve", number=1)
        wait_until(lambda: journal_length(server, table) == 2)
        table.act_in_public()
        assert server.stop() == 0
        assert journal_length(server, table) == 3


def test_a_start_on_a_missing_database_keeps_the_backup_and_says_how_to_restore_it():
    with Server(postgres=False) as server:
        table = Table(server)
        server.stop()
        assert "WARNING" not in server.output
        (daily,) = server.data_dir.glob("backups/daily-*.gz")
        full = daily.read_bytes()
        for file in server.data_dir.glob("fieldsheet.sqlite3*"):
            file.unlink()
        for _ in range(2):
            server.start().stop()
            assert "is empty, or was missing. A backup has more of: Night <b>shift</b>" in server.output
            assert daily.read_bytes() == full
        succeed(server, "restore", re.search(r'fieldsheet restore "(.+)"', server.output)[1])
        assert "WARNING" not in server.start().output
        table.act_in_public()


@pytest.fixture
def backups(transactional_db, table, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return automatic.folder()


DAYS = [date(2030, 1, 1) + timedelta(weeks=week) for week in range(5)]


def test_rotation_keeps_the_latest_days_of_use(backups, monkeypatch):
    monkeypatch.setattr(automatic, "DAYS_KEPT", 3)
    kept = automatic.keep_copy("before-upgrade")
    for day in [*DAYS, DAYS[-1]]:
        automatic.rotate(day)
    expected = {kept.name, *(f"daily-{day}.sqlite3.gz" for day in DAYS[-3:])}
    assert {file.name for file in backups.iterdir()} == expected


def test_a_fuller_backup_is_neither_replaced_nor_rotated_away(backups, monkeypatch):
    monkeypatch.setattr(automatic, "DAYS_KEPT", 2)
    automatic.rotate(DAYS[0])
    (fullest,) = backups.iterdir()
    saved = fullest.read_bytes()
    Campaign.objects.update(last_seq=1)
    assert "holds less than its last backup" in automatic.warning_of_loss()
    for day in [DAYS[0], *DAYS]:
        automatic.rotate(day)
    assert fullest.read_bytes() == saved
    assert len(list(backups.iterdir())) == 3
