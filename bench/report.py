"""Figures as Markdown."""

import os
import platform
import re
import sqlite3
import statistics
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

import psutil

LINE_LENGTH = 110
_missed: dict[str, list[str]] = defaultdict(list)


def section(title: str, method: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n{wrapped(method)}\n")
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
        if verdict(False) in row:
            _missed[title].append(str(row[0]).strip("*"))


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, LINE_LENGTH, subsequent_indent=indent, break_on_hyphens=False)


def missed_targets() -> None:
    print("\n## Targets missed\n")
    lines = [wrapped(f"- **{title}:** {'; '.join(rows)}.", "  ") for title, rows in _missed.items()]
    print("\n".join(lines) or "None.")


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def kb(size: float) -> str:
    return f"{size / 1000:,.1f} kB"


def p99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


def times_better(ratios: Sequence[float]) -> str:
    """The median of the rounds, and their range."""
    return f"{statistics.median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"


def hardware() -> str:
    cpus = Path("/proc/cpuinfo")
    named = cpus.exists() and re.search(r"model name\s*: (.*)", cpus.read_text())
    packages = ", ".join(f"{name} {version(name)}" for name in ("Django", "uvicorn", "Channels", "Daphne"))
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}; "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {packages}. "
        f"The clients share these cores with the servers. Load at the start: {os.getloadavg()[0]:.1f}."
    )
