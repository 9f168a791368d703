"""Each kind of entry has a stored example. Journals hold the like, so its data never changes.

An example is an entry's fields, with `reads` for the GM's line and, optionally, the `game`.
"""

import json
from pathlib import Path

import pytest

from campaigns.journal.facts import KINDS
from campaigns.journal.item import Item
from campaigns.models import Campaign, Entry, Role, Seat
from campaigns.viewer import Viewer

FILES = sorted(Path(__file__).with_name("examples").glob("*.json"))
EXAMPLES = [example for file in FILES for example in json.loads(file.read_bytes())]


def test_every_kind_has_an_example():
    own = {kind for kind, fact in KINDS.items() if not fact.__module__.startswith("tests.")}
    assert own == {example["kind"] for example in EXAMPLES}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["kind"])
def test_an_example_reads_as_it_did(db, example):
    fields = {"names": {"okaforokafor": "Okafor"}} | example
    campaign = Campaign(game=fields.pop("game", "percentile"))
    gm = Seat(campaign=campaign, role=Role.GM)
    expected = fields.pop("reads")
    line = Item(Entry(campaign=campaign, seat=gm, seq=1, **fields), Viewer(campaign, gm)).line
    parts = [line.who, line.what, line.figure, line.outcome, *line.small_print]
    assert " | ".join(str(part) for part in parts if part) == expected
