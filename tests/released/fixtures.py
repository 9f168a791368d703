"""What an earlier release stored, and how it read there."""

import gzip
import json
import re
from dataclasses import asdict
from functools import cache
from pathlib import Path

from django.db import connection

from campaigns.journal.item import Item

FOLDER = Path(__file__).with_name("format-1")
SITE = json.loads((FOLDER / "site.json").read_bytes())
GAMES = list(SITE["campaigns"])
# The same facts, in words that have been improved on purpose since.
REWORDED = {
    "Archived: yes": "Campaign archived",
    "Archived: no": "Campaign restored",
    "SAN hidden from players: no": "SAN shown to players",
    "(SAN hidden from players|Stunned|Exhausted|Temporary insanity|First Aid tried): yes": r"\1",
    "Stunned: no": "No longer stunned",
    "Exhausted: no": "No longer exhausted",
    "Temporary insanity: no": "Temporary insanity is over",
    "First Aid tried: no": "First Aid may be tried again",
    "(Motivation|Disorder): (.+), (crossed out|cured): yes": r"\1 \3: \2",
    "Armor: (.+), worn: no": r"Armor taken off: \1",
    r"HP (\d+) → \1": r"HP stays \1",
}


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


@cache
def readings():
    return json.loads(unpacked("readings.json"))


def comparable(line):
    """What a line said in format 1. A later version may offer more buttons, and a copy has other ids."""
    return {
        **{name: line[name] for name in ("what", "who", "outcome", "figure", "tone", "notes", "details")},
        "dice": [list(die) for die in line["dice"]],
        "rows": [comparable(row) for row in line["rows"]],
    }


def _in_new_words(words):
    for old, new in REWORDED.items():
        if found := re.fullmatch(old, words):
            return found.expand(new)
    return words


def _reworded(line):
    """A state that the line is headed with is no longer repeated beneath it."""
    line = line | {"what": _in_new_words(line["what"])}
    for name in "notes", "details":
        line[name] = [new for old in line[name] if (new := _in_new_words(old)) == old or new != line["what"]]
    return line


def _same(now, then):
    """The readings were taken on SQLite. PostgreSQL lists a JSON object's keys in its own order."""
    if connection.vendor == "sqlite":
        return now == then
    return sorted(re.findall(r"\w+|\S", str(now))) == sorted(re.findall(r"\w+|\S", str(then)))


def _buttons(line):
    return {re.sub(r"\b[a-z]{12}\b", "ID", button["path"]) for button in line["follow_ups"]}


def differences(entry, viewer, then, subjects=None):
    """Where an entry no longer reads as it did. `subjects` maps the characters' old ids to their new ones."""
    pairs = [(then["feed"], Item(entry, viewer))]
    for subject, line in then["history"].items():
        pairs.append((line, Item(entry, viewer, subjects[subject] if subjects else subject)))
    for line, item in pairs:
        if then["kind"] == "passed-note" and then["undone"] and not viewer.is_gm:
            line = line | {"details": []}  # format 1 went on showing a note that had been taken back
        now = asdict(item.line)
        for name, said in comparable(_reworded(line)).items():
            if not _same(comparable(now)[name], said):
                yield f"{then['kind']} {entry.seq}, {name}: {said!r} is now {comparable(now)[name]!r}"
        if lost := _buttons(line) - _buttons(now):
            yield f"{then['kind']} {entry.seq} has lost {lost}"
    if Item(entry, viewer).author != then["author"]:
        yield f"{then['kind']} {entry.seq} is no longer by {then['author']!r}"
