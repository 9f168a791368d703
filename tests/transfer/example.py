"""The stored campaign files. People hold files like them, so a released format's examples never change.

To write those of a new format: `pytest tests/transfer/example.py`
"""

import json
from pathlib import Path

from campaigns.upgrades import FORMAT
from tests.pool.cast import pool_table, roll, waiting
from tests.table import operative, operatives_table

FOLDER = Path(__file__).with_name("examples")


def played_characters():
    """Two game sessions, with an undo, secrets, a deleted NPC and a call that still waits."""
    table = operatives_table()
    gm, okafor = table.gm, table.okafor
    okafor.roll("search", 90)
    gm.post("improve", number=1)
    okafor.undo(okafor.roll("search", 91))
    okafor.roll("forensics", 92)
    task = {"key": "search", "name": "Search", "who": [okafor.character.id]}
    gm.post("roll-in-secret", **task, modifier=-99)
    gm.post("call-for", **task)
    gm.post("delete-npc", table.add(operative("Guard", npc=True, gm_notes="Bribed")))
    gm.post("set-display-link", wanted="on")
    gm.post("change-invitation", revoke="on")
    return table


def played_pool():
    """A challenge that waits for its upgrade, and a proposal that waits for the Conductor."""
    table = pool_table()
    roll(table.wren, [4, 4, 3, 2])
    assert waiting(table.wren)
    table.ibsen.do("propose", skill="Charm")
    return table


def test_write_the_examples(db):
    FOLDER.mkdir(exist_ok=True)
    for table in played_characters(), played_pool():
        file = table.gm.get("export-campaign").json()
        path = FOLDER / f"format-{FORMAT}-{table.campaign.game}.json"
        path.write_text(json.dumps(file, ensure_ascii=False) + "\n", encoding="utf-8")
        assert path.stat().st_size
