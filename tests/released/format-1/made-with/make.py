"""Writes the files beside this folder. It runs only on the release's own code: see ../README.md."""

import gzip
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import django

OUT = Path(__file__).resolve().parent.parent
SECRET_KEY = "only-for-the-stored-examples-of-format-1"
PASSWORD = "ferry-at-midnight"
os.environ |= {
    "DJANGO_SETTINGS_MODULE": "fieldsheet.settings",
    "FIELDSHEET_DATA_DIR": tempfile.mkdtemp(),
    "FIELDSHEET_SECRET_KEY": SECRET_KEY,
}
django.setup()

import evenings  # noqa: E402
from django.conf import settings  # noqa: E402
from django.contrib.sessions.models import Session  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.test.utils import setup_test_environment  # noqa: E402

from campaigns.journal.item import Item  # noqa: E402
from campaigns.journal.kinds import KINDS  # noqa: E402
from campaigns.models import Campaign, Entry  # noqa: E402
from campaigns.viewer import Viewer  # noqa: E402
from fieldsheet.backups import archive  # noqa: E402
from rules.dice import AppDice  # noqa: E402
from tests.postgresql import postgresql, program  # noqa: E402
from tests.transfer.moving import import_campaign  # noqa: E402

chance = random.Random(1)


def scripted(self, sides, count=1, purpose=""):
    faces = evenings.NEXT_FACES
    return [faces.pop(0) if faces else chance.randint(1, sides) for _ in range(count)]


def store(name, content):
    (OUT / name).write_bytes(gzip.compress(content, mtime=0) if name.endswith(".gz") else content)


def as_json(value, indent=None):
    return json.dumps(value, ensure_ascii=False, indent=indent).encode() + b"\n"


def readings(viewer):
    read = {}
    for entry in viewer.entries().filter(quiet=False).reverse():
        item = Item(entry, viewer)
        subjects = [each for each in entry.names if viewer.plays(each)]
        read[entry.id] = {
            "seq": entry.seq,
            "kind": entry.kind,
            "undone": entry.undone,
            "undoable": bool(viewer.seat and item.undo_path),
            "author": item.author,
            "feed": asdict(item.line),
            "history": {each: asdict(Item(entry, viewer, each).line) for each in subjects},
        }
    return read


def every_reading(campaign):
    seats = {seat.id: seat for seat in campaign.seats.all()} | {"display": None}
    return {name: readings(Viewer(campaign, seat)) for name, seat in seats.items()}


def dump_from_postgresql():
    with postgresql() as cluster:
        url = cluster.new_database()
        restore = [sys.executable, "-m", "fieldsheet", "restore", OUT / "site.sqlite3.gz"]
        subprocess.run(restore, env=os.environ | {"DATABASE_URL": url}, check=True)
        dump = subprocess.check_output([program("pg_dump"), "--no-owner", "--rows-per-insert=500", url])
    # Without psql's own commands and the newest server's settings, any driver can run it.
    return re.sub(rb"(?m)^(\\(un)?restrict |SET transaction_timeout).*\n", b"", dump)


AppDice.roll = scripted
setup_test_environment()
call_command("migrate", verbosity=0)
tables = {"percentile": evenings.operatives(), "pool": evenings.pool()}
site = {"secret_key": SECRET_KEY, "cookie_name": settings.SESSION_COOKIE_NAME, "campaigns": {}}
for game, table in tables.items():
    gm = table.gm
    file = gm.get("export-campaign").content
    store(f"{game}.campaign.json.gz", file)
    store(f"{game}.characters.json.gz", gm.get("export-characters").content)
    copy = import_campaign(gm, file)
    if game == "percentile":
        copy.post("change-setting", "hide_sanity", value="on")
    else:
        store("pool.universe.json", gm.get("export-universe").content)
    people = {name: each for name, each in vars(table).items() if getattr(each, "seat", None)}
    people = {name: each for name, each in people.items() if name not in ("owner", "fellow")}
    site["campaigns"][game] = {
        "id": table.campaign.id,
        "imported_copy": copy.campaign.id,
        "display_token": table.now().display_token,
        "people": {
            name: {
                "seat": person.seat.id,
                "character": person.character and person.character.id,
                "cookie": person.client.cookies[settings.SESSION_COOKIE_NAME].value,
            }
            for name, person in people.items()
        },
    }
owner = tables["percentile"].stranger.user
owner.is_superuser = owner.is_staff = True
owner.username = "owner"
owner.set_password(PASSWORD)
owner.save()
site["owner"] = {"username": owner.username, "password": PASSWORD}
Session.objects.update(expire_date=datetime(2100, 1, 1, tzinfo=UTC))  # so that the examples do not age

assert len(KINDS) == 31
assert set(Entry.objects.values_list("kind", flat=True)) == set(KINDS)
store("site.json", as_json(site, indent=2))
store("readings.json.gz", as_json({each.id: every_reading(each) for each in Campaign.objects.all()}))
with (OUT / "site.sqlite3.gz").open("wb") as backup:
    archive.write(backup)
store("site.postgresql.sql.gz", dump_from_postgresql())
