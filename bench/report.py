"""Figures as Markdown."""

import os
import platform
import re
import sqlite3
import statistics
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

import psutil


def section(title: str, method: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n{method}\n")
    for row in [heads, ["---"] * len(heads), *rows]:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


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
