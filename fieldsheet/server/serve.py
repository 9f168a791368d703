"""`fieldsheet serve` and `fieldsheet owner-link`."""

from contextlib import nullcontext, suppress
from pathlib import Path

import segno
from django.conf import settings
from django.db import connection, transaction

from campaigns import accounts, addresses, games
from campaigns.models import Campaign, User
from fieldsheet import database, environment
from fieldsheet.backups import automatic
from fieldsheet.server import listening, sweeping
from rules.errors import Refused

USUAL_ADDRESS = "http://localhost:8000"


def serve(host: str, port: int, workers: int) -> None:
    if workers > 1 and connection.vendor == "sqlite":
        raise Refused("SQLite allows one worker. Leave out --workers, or set DATABASE_URL to use PostgreSQL.")
    with (
        listening.listen(host, port) as listener,
        database.sole_use(f"Fieldsheet is already running on the data in {settings.DATA_DIR}."),
    ):
        with database.taking_turns():
            if settings.DEMO:
                _refuse_used_database()
            database.migrate()
            links = _first_links()
        warnings = [] if settings.DEMO else [automatic.warning_of_loss(), environment.warning_of_slash()]
        connection.close()
        sweeping.start()
        backed_up = connection.vendor == "sqlite" and not settings.DEMO
        with automatic.rotating() if backed_up else nullcontext(), suppress(KeyboardInterrupt):
            _greet(host, listener.getsockname()[1], links, warnings)
            listening.run(listener, workers)


def print_owner_link() -> None:
    database.require_site()
    last_address = _address_file().read_text() if _address_file().exists() else USUAL_ADDRESS
    print(f"Owner: {settings.PUBLIC_URL or last_address}{accounts.owner_link()}")


def _address_file() -> Path:
    return settings.DATA_DIR / "last-address"


def _refuse_used_database() -> None:
    tables = connection.introspection.table_names()
    if any(model._meta.db_table in tables and model.objects.exists() for model in (User, Campaign)):
        raise Refused(
            "--demo needs an empty database, and this one is in use. "
            "Unset FIELDSHEET_DATA_DIR and DATABASE_URL to get a throw-away one."
        )


def _first_links() -> dict[str, str]:
    if settings.DEMO:
        with transaction.atomic():
            return {name: link for game in games.installed().values() for name, link in game.demo().items()}
    return {} if accounts.has_owner() else {"Owner": accounts.owner_link()}


def _greet(host: str, port: int, links: dict[str, str], warnings: list[str]) -> None:
    here = addresses.origin("localhost" if host in addresses.EVERY_ADDRESS else host, port)
    _address_file().write_text(here)
    if phones := addresses.network_origins(port):
        segno.make(phones[0], micro=False).terminal(compact=True, border=2)
        print(f"Phones can open {' or '.join(phones)}")
    else:
        print("Phones cannot connect: this computer is on no network, or --host keeps them out.")
    if settings.REMOTE_URL:
        print(f"Players who are not in the room can open {settings.REMOTE_URL}")
    if links:
        print(
            "\nOpen a link to play as that person."
            if settings.DEMO
            else "\nOpen this link, once, to make the site yours."
        )
    for name, path in links.items():
        print(f"{name}: {settings.PUBLIC_URL or here}{path}")
    if not settings.DEMO:
        print(f"\nThe data folder is {settings.DATA_DIR}")
    for warning in filter(None, warnings):
        print(f"\n{warning}\n")
    print(f"Fieldsheet is running at {here} (Ctrl-C stops it)", flush=True)
