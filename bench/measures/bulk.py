"""Imports, exports, uploads, backups and the upgrade, while another table plays on."""

import asyncio
import gzip
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Awaitable
from contextlib import closing
from io import BytesIO
from pathlib import Path
from time import perf_counter
from typing import TypeVar

import aiohttp
from PIL import Image

from bench import report, sites
from bench.bystander import PAUSE, Bystander, standing_by
from bench.cast import Order, Person, Table
from bench.client import Client, Failed, client_of
from bench.effort import FULL, Effort

MOST_WAIT = 0.25
MOST_IMPORT_MEMORY = 300 * 2**20
PDF_MB = 19
FORMAT_1_SITE = sites.ROOT / "tests/released/format-1/site.sqlite3.gz"

Result = TypeVar("Result")


class Watch:
    """Times jobs, and the waits that they cause at another table."""

    def __init__(self, client: Client, bystander: Bystander) -> None:
        self.client, self.bystander = client, bystander
        self.rows: list[list[str]] = []

    async def job(self, name: str, work: Awaitable[Result], most_memory: float = float("inf")) -> Result:
        start, cpu = perf_counter(), self.client.site.cpu_seconds()
        self.bystander.start()
        task = asyncio.ensure_future(work)
        memory = await self._peak_memory(task)
        times = [f"{perf_counter() - start:.1f} s", f"{self.client.site.cpu_seconds() - cpu:.1f} s"]
        roll, page = self.bystander.stop()
        met = max(roll, page) <= MOST_WAIT and memory < most_memory
        self.rows.append(
            [name, *times, _megabytes(memory), report.ms(roll), report.ms(page), report.verdict(met)]
        )
        return task.result()

    async def _peak_memory(self, task: asyncio.Future) -> int:
        worker, peak = self.client.site.worker, 0
        while not task.done():
            peak = max(peak, worker.memory_info().rss)
            await asyncio.sleep(0.01)
        return peak


def _megabytes(size: float) -> str:
    return f"{size / 2**20:,.0f} MB"


def _form(field: str, *files: bytes, **values: str) -> aiohttp.FormData:
    form = aiohttp.FormData(values)
    for file in files:
        form.add_field(field, BytesIO(file), filename="file")
    return form


def _picture(kind: str, size: tuple[int, int], **options: int) -> bytes:
    file = BytesIO()
    Image.effect_noise((400, 300), 30).convert("RGB").resize(size).save(file, kind, **options)
    return file.getvalue()


async def _move(watch: Watch, gm: Person, what: str) -> None:
    client = watch.client
    file = (await watch.job(f"Export {what}", client.get(gm, f"{gm.table_path}export/campaign"))).body
    sent = client.submit(gm, "/import/", _form("file", file))
    await watch.job(f"Import them ({_megabytes(len(file))})", sent, MOST_IMPORT_MEMORY)


async def _upload(watch: Watch, gm: Person, what: str, *files: bytes) -> None:
    form = _form("files", *files, title=what)
    await watch.job(f"Upload {what}", watch.client.submit(gm, f"{gm.table_path}handouts/upload", form))


async def _characters(watch: Watch, gm: Person, count: int) -> None:
    client, path = watch.client, gm.table_path
    [sheet] = json.loads((await client.get(gm, f"{path}export/characters")).body)["characters"]
    sheets = [sheet | {"name": f"Extra {number}", "npc": True} for number in range(count - 1)]
    file = json.dumps({"format": 1, "characters": sheets}, separators=(",", ":")).encode()
    sent = client.submit(gm, f"{path}import/", _form("file", file))
    page = (await watch.job(f"Preview {len(sheets):,} characters", sent)).body.decode()
    if not (sealed := re.search(r'name="sealed"\s+value="([^"]+)"', page)):
        raise Failed("no preview")
    await watch.job("Import them", client.submit(gm, f"{path}import/confirm", {"sealed": sealed[1]}))
    await watch.job("Export them", client.get(gm, f"{path}export/characters"))


async def _delete(watch: Watch, gm: Person, what: str) -> None:
    await watch.client.act(gm, f"{gm.table_path}archive", value="on")
    await watch.job(
        f"Delete {what}", watch.client.submit(gm, f"{gm.table_path}delete", {"name": "Cold Storage"})
    )


async def _jobs(site: sites.Site, bystander: Bystander, effort: Effort) -> list[list[str]]:
    bystanders, usual, long, crowded = site.tables
    full = effort == FULL
    async with client_of(site) as client:
        watch = Watch(client, bystander)
        await client.roll(bystanders.player)
        await client.get(bystanders.player, bystanders.player.path)
        await watch.job("Nothing, for comparison", asyncio.sleep(3))
        await _move(watch, usual.gm, f"{effort.usual_entries:,} entries")
        await _long_campaign(watch, long, 10 * effort.usual_entries, pdf_mb=PDF_MB if full else 1)
        await _characters(watch, crowded.gm, 2000 if full else 100)
        await _delete(watch, crowded.gm, "their campaign")
        side = 7000 if full else 2000
        await _upload(watch, usual.gm, f"a PNG of {side}²", _picture("PNG", (side, side), compress_level=1))
        await _upload(watch, usual.gm, "a WebP of 4096²", _picture("WEBP", (4096, 4096), method=0))
    return watch.rows


async def _long_campaign(watch: Watch, table: Table, entries: int, pdf_mb: int) -> None:
    gm = table.gm
    for count in 5, 3:
        pdfs = [b"%PDF-1.4\n" + os.urandom(pdf_mb * 2**20 * 150 // 153) for _ in range(count)]
        await _upload(watch, gm, f"{count} PDFs of {pdf_mb} MB", *pdfs)
    await _move(watch, gm, f"{entries:,} entries and those PDFs")
    await watch.job("Export the journal as CSV", watch.client.get(gm, f"{gm.table_path}export/journal"))
    await watch.job("Download a backup", watch.client.get(gm, "/backup/"))
    await _delete(watch, gm, "that campaign")


def _lengthen_journal(file: Path, entries: int) -> None:
    """With copies of the longest journal's entries, under new ids."""
    with closing(sqlite3.connect(file)) as database, database:
        campaign, length = database.execute("SELECT id, max(last_seq) FROM campaigns_campaign").fetchone()
        columns = [row[1] for row in database.execute("PRAGMA table_info(campaigns_entry)")]
        changed = {"id": "lower(hex(randomblob(6)))", "key": "hex(randomblob(8))", "seq": "seq + :passed"}
        copies = ", ".join(changed.get(column, f'"{column}"') for column in columns)
        for passed in range(length, entries, length):
            database.execute(
                f"INSERT INTO campaigns_entry SELECT {copies} FROM campaigns_entry "
                "WHERE campaign_id = :campaign AND seq <= :length AND kind != 'passed-note'",
                {"campaign": campaign, "length": length, "passed": passed},
            )


def _upgrade(entries: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "fieldsheet.sqlite3")
        file.write_bytes(gzip.decompress(FORMAT_1_SITE.read_bytes()))
        _lengthen_journal(file, entries)
        env = os.environ | {"FIELDSHEET_DATA_DIR": folder, "DATABASE_URL": ""}
        start = perf_counter()
        printed = subprocess.check_output([sys.executable, "-c", _MIGRATE], env=env, cwd=sites.ROOT)
        cpu, kilobytes = map(float, printed.split()[-2:])
        return [
            f"{entries:,}",
            f"{perf_counter() - start:.1f} s",
            f"{cpu:.1f} s",
            _megabytes(kilobytes * 1024),
        ]


# Its own high-water mark, since `getrusage` would count the memory of the process that started it.
_MIGRATE = """
import os, time, django
os.environ["DJANGO_SETTINGS_MODULE"] = "fieldsheet.settings"
django.setup()
from fieldsheet import database
database.migrate()
print(time.process_time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def measure_upgrade(effort: Effort) -> None:
    report.section(
        "Upgrading from format 1",
        "The stored format-1 site, its journal lengthened with copies, is backed up and migrated on SQLite.",
        ["Entries", "Time", "CPU", "Peak memory"],
        [_upgrade(entries) for entries in (effort.usual_entries, 10 * effort.usual_entries)],
    )


def measure(effort: Effort) -> None:
    entries = effort.usual_entries
    orders = [Order(), Order(entries=entries), Order(entries=10 * entries), Order(players=1)]
    with sites.product(orders) as site, standing_by(site, site.tables[0].player) as bystander:
        rows = asyncio.run(_jobs(site, bystander, effort))
    report.section(
        "Large jobs beside a table at play",
        "One server on SQLite does each job once, in this order. Meanwhile a player at another table rolls, "
        f"and loads their sheet, again {PAUSE * 1000:.0f} ms after each answer, from a process of their own. "
        f"CPU includes that play. The targets: no wait over {MOST_WAIT * 1000:.0f} ms, and under "
        f"{_megabytes(MOST_IMPORT_MEMORY)} to import a campaign.",
        ["Job", "Time", "CPU", "Peak memory", "Worst roll", "Worst page", "Target"],
        rows,
    )
