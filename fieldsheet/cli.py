"""The `fieldsheet` command. Each command imports what it needs, since `convert` runs without Django."""

import argparse
import io
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path

from rules.errors import Refused


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # a Windows pipe is not
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    options = vars(_parser().parse_args())
    try:
        return options.pop("run")(**options) or 0
    except (Refused, OSError) as error:
        print(f"fieldsheet: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("fieldsheet", description="Live character sheets for a tabletop group.")
    parser.add_argument("--version", action="version", version=version("fieldsheet"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., int | None], summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    serve = command("serve", _serve, "start the server")
    serve.add_argument("--host", default="0.0.0.0", help="address to listen on (default: every network)")
    serve.add_argument("--port", type=_number(0, 65535), default=8000, help="default: 8000")
    serve.add_argument("--workers", type=_number(1, 64), default=1, help="processes; several need PostgreSQL")
    serve.add_argument("--demo", action="store_true", help="try sample campaigns in a throw-away database")
    command("owner-link", _owner_link, "print a one-use link that signs the site's owner in")
    for name, run, summary in [
        ("backup", _backup, "save the whole site to FILE, even while people play"),
        ("restore", _restore, "replace the whole site with the backup in FILE, keeping a copy"),
        ("convert", _convert, "print the characters in FILE as Fieldsheet's JSON"),
    ]:
        command(name, run, summary).add_argument("file", metavar="FILE", type=Path)
    return parser


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return read


@contextmanager
def _django() -> Iterator[None]:
    """Sets Django up, and turns what a host can get wrong into one line."""
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError, connection

    os.environ["DJANGO_SETTINGS_MODULE"] = "fieldsheet.settings"
    try:
        django.setup()
        yield
    except ImproperlyConfigured as error:
        raise Refused(str(error)) from error
    except DatabaseError as error:
        cause = str(error).partition("\n")[0]
        # SQLite reports a corrupt file as a plain DatabaseError.
        if type(error) is DatabaseError and connection.vendor == "sqlite":
            cause += (
                f" ({connection.settings_dict['NAME']}). Bring back a backup with: fieldsheet restore FILE"
            )
        raise Refused(f"Cannot use the database: {cause}") from error


def _serve(host: str, port: int, workers: int, demo: bool) -> None:
    from fieldsheet.environment import setting

    os.environ.update(_FIELDSHEET_HOST=host, _FIELDSHEET_DEMO="yes" if demo else "")
    with ExitStack() as stack:
        if demo and not setting("FIELDSHEET_DATA_DIR"):
            folder = tempfile.TemporaryDirectory(prefix="fieldsheet-demo-", ignore_cleanup_errors=True)
            # Its own secret gives it its own cookies, so nobody is signed out of the real site.
            os.environ.update(FIELDSHEET_DATA_DIR=stack.enter_context(folder), FIELDSHEET_SECRET_KEY="")
        stack.enter_context(_django())
        from fieldsheet.server.serve import serve

        serve(host, port, workers)


def _owner_link() -> None:
    with _django():
        from fieldsheet.server.serve import print_owner_link

        print_owner_link()


def _backup(file: Path) -> None:
    with _django():
        from fieldsheet.backups.commands import backup

        backup(file)


def _restore(file: Path) -> None:
    with _django():
        from fieldsheet.backups.commands import restore

        restore(file)


def _convert(file: Path) -> int:
    from fieldsheet.convert import convert

    return convert(file)
